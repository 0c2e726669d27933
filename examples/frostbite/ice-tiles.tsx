<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ice-tiles" tilewidth="80" tileheight="30" tilecount="10" columns="5">
 <image source="ice-tiles.png" width="400" height="60"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="floor"/>
 <tile id="2" type="floor"/>
 <tile id="3" type="floor"/>
 <tile id="4" type="timed">
  <properties>
   <property name="on" type="int" value="2"/>
   <property name="other_tile" value="6"/>
  </properties>
 </tile>
 <tile id="5" type="timed">
  <properties>
   <property name="on" type="int" value="2"/>
   <property name="other_tile" value="6"/>
   <property name="phase" type="int" propertytype="Timed.phase" value="2"/>
  </properties>
 </tile>
 <tile id="7" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1"/>
  </properties>
 </tile>
 <tile id="8" type="wall"/>
 <tile id="9" type="pit"/>
</tileset>
