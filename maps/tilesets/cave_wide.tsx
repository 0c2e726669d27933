<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cave_wide" columns="8" tilewidth="80" tileheight="30" tilecount="136">
 <image width="640" height="510" source="../../sprites/cave_wide_tiles.png" />
 <tile id="0" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="0" />
   <property name="picture" value="floor0_0" />
  </properties>
 </tile>
 <tile id="1" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="0" />
   <property name="picture" value="floor0_1" />
  </properties>
 </tile>
 <tile id="2" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="0" />
   <property name="picture" value="floor0_2" />
  </properties>
 </tile>
 <tile id="3" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="0" />
   <property name="picture" value="floor0_3" />
  </properties>
 </tile>
 <tile id="4" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="0" />
   <property name="picture" value="floor0_4" />
  </properties>
 </tile>
 <tile id="5" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="0" />
   <property name="picture" value="floor0_5" />
  </properties>
 </tile>
 <tile id="8" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="1" />
   <property name="picture" value="floor1_0" />
  </properties>
 </tile>
 <tile id="9" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="1" />
   <property name="picture" value="floor1_1" />
  </properties>
 </tile>
 <tile id="10" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="1" />
   <property name="picture" value="floor1_2" />
  </properties>
 </tile>
 <tile id="11" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="1" />
   <property name="picture" value="floor1_3" />
  </properties>
 </tile>
 <tile id="12" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="1" />
   <property name="picture" value="floor1_4" />
  </properties>
 </tile>
 <tile id="13" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="1" />
   <property name="picture" value="floor1_5" />
  </properties>
 </tile>
 <tile id="16" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="2" />
   <property name="picture" value="floor2_0" />
  </properties>
 </tile>
 <tile id="17" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="2" />
   <property name="picture" value="floor2_1" />
  </properties>
 </tile>
 <tile id="18" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="2" />
   <property name="picture" value="floor2_2" />
  </properties>
 </tile>
 <tile id="19" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="2" />
   <property name="picture" value="floor2_3" />
  </properties>
 </tile>
 <tile id="20" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="2" />
   <property name="picture" value="floor2_4" />
  </properties>
 </tile>
 <tile id="21" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="2" />
   <property name="picture" value="floor2_5" />
  </properties>
 </tile>
 <tile id="24" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="3" />
   <property name="picture" value="floor3_0" />
  </properties>
 </tile>
 <tile id="25" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="3" />
   <property name="picture" value="floor3_1" />
  </properties>
 </tile>
 <tile id="26" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="3" />
   <property name="picture" value="floor3_2" />
  </properties>
 </tile>
 <tile id="27" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="3" />
   <property name="picture" value="floor3_3" />
  </properties>
 </tile>
 <tile id="28" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="3" />
   <property name="picture" value="floor3_4" />
  </properties>
 </tile>
 <tile id="29" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="3" />
   <property name="picture" value="floor3_5" />
  </properties>
 </tile>
 <tile id="32" type="start">
  <properties>
   <property name="picture" value="start" />
  </properties>
 </tile>
 <tile id="33" type="stash">
  <properties>
   <property name="picture" value="stash" />
  </properties>
 </tile>
 <tile id="34" type="finish">
  <properties>
   <property name="picture" value="finish" />
  </properties>
 </tile>
 <tile id="35" type="sanctuary">
  <properties>
   <property name="picture" value="sanctuary" />
  </properties>
  <animation>
   <frame tileid="35" duration="166" />
   <frame tileid="112" duration="166" />
   <frame tileid="113" duration="166" />
   <frame tileid="114" duration="166" />
  </animation>
 </tile>
 <tile id="36" type="trap">
  <properties>
   <property name="picture" value="plate" />
  </properties>
 </tile>
 <tile id="37" type="maybe_obstacle">
  <properties>
   <property name="picture" value="maybe_obstacle" />
  </properties>
 </tile>
 <tile id="40" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="thorns" />
  </properties>
  <animation>
   <frame tileid="40" duration="150" />
   <frame tileid="115" duration="150" />
   <frame tileid="116" duration="150" />
   <frame tileid="117" duration="150" />
  </animation>
 </tile>
 <tile id="41" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="spikes" />
  </properties>
  <animation>
   <frame tileid="41" duration="150" />
   <frame tileid="118" duration="150" />
   <frame tileid="119" duration="150" />
   <frame tileid="120" duration="150" />
  </animation>
 </tile>
 <tile id="42" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="lava" />
  </properties>
  <animation>
   <frame tileid="42" duration="150" />
   <frame tileid="121" duration="150" />
   <frame tileid="122" duration="150" />
   <frame tileid="123" duration="150" />
  </animation>
 </tile>
 <tile id="43" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
   <property name="picture" value="mushroom" />
  </properties>
  <animation>
   <frame tileid="43" duration="150" />
   <frame tileid="124" duration="150" />
   <frame tileid="125" duration="150" />
   <frame tileid="126" duration="150" />
  </animation>
 </tile>
 <tile id="44" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
   <property name="picture" value="geyser" />
  </properties>
  <animation>
   <frame tileid="44" duration="150" />
   <frame tileid="127" duration="150" />
   <frame tileid="128" duration="150" />
   <frame tileid="129" duration="150" />
  </animation>
 </tile>
 <tile id="45" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
   <property name="picture" value="urchin" />
  </properties>
  <animation>
   <frame tileid="45" duration="150" />
   <frame tileid="130" duration="150" />
   <frame tileid="131" duration="150" />
   <frame tileid="132" duration="150" />
  </animation>
 </tile>
 <tile id="64" type="decor">
  <properties>
   <property name="picture" value="decor_0" />
  </properties>
 </tile>
 <tile id="65" type="decor">
  <properties>
   <property name="picture" value="decor_1" />
  </properties>
 </tile>
 <tile id="66" type="decor">
  <properties>
   <property name="picture" value="decor_2" />
  </properties>
 </tile>
 <tile id="67" type="decor">
  <properties>
   <property name="picture" value="decor_3" />
  </properties>
 </tile>
 <tile id="68" type="decor">
  <properties>
   <property name="picture" value="decor_4" />
  </properties>
 </tile>
 <tile id="69" type="decor">
  <properties>
   <property name="picture" value="decor_5" />
  </properties>
 </tile>
 <tile id="70" type="decor">
  <properties>
   <property name="picture" value="decor_6" />
  </properties>
 </tile>
 <tile id="71" type="decor">
  <properties>
   <property name="picture" value="decor_7" />
  </properties>
 </tile>
 <tile id="112" type="sanctuary">
  <animation>
   <frame tileid="35" duration="166" />
   <frame tileid="112" duration="166" />
   <frame tileid="113" duration="166" />
   <frame tileid="114" duration="166" />
  </animation>
 </tile>
 <tile id="113" type="sanctuary">
  <animation>
   <frame tileid="35" duration="166" />
   <frame tileid="112" duration="166" />
   <frame tileid="113" duration="166" />
   <frame tileid="114" duration="166" />
  </animation>
 </tile>
 <tile id="114" type="sanctuary">
  <animation>
   <frame tileid="35" duration="166" />
   <frame tileid="112" duration="166" />
   <frame tileid="113" duration="166" />
   <frame tileid="114" duration="166" />
  </animation>
 </tile>
 <tile id="115" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="40" duration="150" />
   <frame tileid="115" duration="150" />
   <frame tileid="116" duration="150" />
   <frame tileid="117" duration="150" />
  </animation>
 </tile>
 <tile id="116" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="40" duration="150" />
   <frame tileid="115" duration="150" />
   <frame tileid="116" duration="150" />
   <frame tileid="117" duration="150" />
  </animation>
 </tile>
 <tile id="117" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="40" duration="150" />
   <frame tileid="115" duration="150" />
   <frame tileid="116" duration="150" />
   <frame tileid="117" duration="150" />
  </animation>
 </tile>
 <tile id="118" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="41" duration="150" />
   <frame tileid="118" duration="150" />
   <frame tileid="119" duration="150" />
   <frame tileid="120" duration="150" />
  </animation>
 </tile>
 <tile id="119" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="41" duration="150" />
   <frame tileid="118" duration="150" />
   <frame tileid="119" duration="150" />
   <frame tileid="120" duration="150" />
  </animation>
 </tile>
 <tile id="120" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="41" duration="150" />
   <frame tileid="118" duration="150" />
   <frame tileid="119" duration="150" />
   <frame tileid="120" duration="150" />
  </animation>
 </tile>
 <tile id="121" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="42" duration="150" />
   <frame tileid="121" duration="150" />
   <frame tileid="122" duration="150" />
   <frame tileid="123" duration="150" />
  </animation>
 </tile>
 <tile id="122" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="42" duration="150" />
   <frame tileid="121" duration="150" />
   <frame tileid="122" duration="150" />
   <frame tileid="123" duration="150" />
  </animation>
 </tile>
 <tile id="123" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="42" duration="150" />
   <frame tileid="121" duration="150" />
   <frame tileid="122" duration="150" />
   <frame tileid="123" duration="150" />
  </animation>
 </tile>
 <tile id="124" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="43" duration="150" />
   <frame tileid="124" duration="150" />
   <frame tileid="125" duration="150" />
   <frame tileid="126" duration="150" />
  </animation>
 </tile>
 <tile id="125" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="43" duration="150" />
   <frame tileid="124" duration="150" />
   <frame tileid="125" duration="150" />
   <frame tileid="126" duration="150" />
  </animation>
 </tile>
 <tile id="126" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="43" duration="150" />
   <frame tileid="124" duration="150" />
   <frame tileid="125" duration="150" />
   <frame tileid="126" duration="150" />
  </animation>
 </tile>
 <tile id="127" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="44" duration="150" />
   <frame tileid="127" duration="150" />
   <frame tileid="128" duration="150" />
   <frame tileid="129" duration="150" />
  </animation>
 </tile>
 <tile id="128" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="44" duration="150" />
   <frame tileid="127" duration="150" />
   <frame tileid="128" duration="150" />
   <frame tileid="129" duration="150" />
  </animation>
 </tile>
 <tile id="129" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="44" duration="150" />
   <frame tileid="127" duration="150" />
   <frame tileid="128" duration="150" />
   <frame tileid="129" duration="150" />
  </animation>
 </tile>
 <tile id="130" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="45" duration="150" />
   <frame tileid="130" duration="150" />
   <frame tileid="131" duration="150" />
   <frame tileid="132" duration="150" />
  </animation>
 </tile>
 <tile id="131" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="45" duration="150" />
   <frame tileid="130" duration="150" />
   <frame tileid="131" duration="150" />
   <frame tileid="132" duration="150" />
  </animation>
 </tile>
 <tile id="132" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="45" duration="150" />
   <frame tileid="130" duration="150" />
   <frame tileid="131" duration="150" />
   <frame tileid="132" duration="150" />
  </animation>
 </tile>
</tileset>