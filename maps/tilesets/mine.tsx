<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="mine" columns="8" tilewidth="48" tileheight="40" tilecount="40">
 <image width="384" height="200" source="../../sprites/mine_tiles.png" />
 <tile id="0" type="floor" />
 <tile id="1" type="floor" />
 <tile id="2" type="floor" />
 <tile id="3" type="floor" />
 <tile id="4" type="floor" />
 <tile id="5" type="floor" />
 <tile id="6" type="floor" />
 <tile id="7" type="floor" />
 <tile id="8" type="floor" />
 <tile id="9" type="floor" />
 <tile id="10" type="rail">
  <properties>
   <property name="ends" type="string" value="ns" />
  </properties>
 </tile>
 <tile id="11" type="rail">
  <properties>
   <property name="ends" type="string" value="ew" />
  </properties>
 </tile>
 <tile id="12" type="rail">
  <properties>
   <property name="ends" type="string" value="ne" />
  </properties>
 </tile>
 <tile id="13" type="rail">
  <properties>
   <property name="ends" type="string" value="nw" />
  </properties>
 </tile>
 <tile id="14" type="rail">
  <properties>
   <property name="ends" type="string" value="se" />
  </properties>
 </tile>
 <tile id="15" type="rail">
  <properties>
   <property name="ends" type="string" value="sw" />
  </properties>
 </tile>
 <tile id="16" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew" />
  </properties>
 </tile>
 <tile id="17" type="rail">
  <properties>
   <property name="ends" type="string" value="ne sw" />
  </properties>
 </tile>
 <tile id="18" type="rail">
  <properties>
   <property name="ends" type="string" value="nw se" />
  </properties>
 </tile>
 <tile id="19" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ne" />
  </properties>
 </tile>
 <tile id="20" type="rail">
  <properties>
   <property name="ends" type="string" value="ns nw" />
  </properties>
 </tile>
 <tile id="21" type="rail">
  <properties>
   <property name="ends" type="string" value="ns se" />
  </properties>
 </tile>
 <tile id="22" type="rail">
  <properties>
   <property name="ends" type="string" value="ns sw" />
  </properties>
 </tile>
 <tile id="23" type="rail">
  <properties>
   <property name="ends" type="string" value="ew ne" />
  </properties>
 </tile>
 <tile id="24" type="rail">
  <properties>
   <property name="ends" type="string" value="ew nw" />
  </properties>
 </tile>
 <tile id="25" type="rail">
  <properties>
   <property name="ends" type="string" value="ew se" />
  </properties>
 </tile>
 <tile id="26" type="rail">
  <properties>
   <property name="ends" type="string" value="ew sw" />
  </properties>
 </tile>
 <tile id="27" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew ne" />
  </properties>
 </tile>
 <tile id="28" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew nw" />
  </properties>
 </tile>
 <tile id="29" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew se" />
  </properties>
 </tile>
 <tile id="30" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew sw" />
  </properties>
 </tile>
 <tile id="31" type="start" />
 <tile id="32" type="decor" />
 <tile id="33" type="decor" />
 <tile id="34" type="decor" />
 <tile id="35" type="decor" />
 <tile id="36" type="decor" />
 <tile id="37" type="decor" />
</tileset>