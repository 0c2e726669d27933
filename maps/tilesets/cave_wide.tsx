<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cave_wide" columns="8" tilewidth="80" tileheight="30" tilecount="88">
 <image width="640" height="330" source="../../sprites/cave_wide_tiles.png" />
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
 <tile id="6" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="1" />
   <property name="picture" value="floor1_0" />
  </properties>
 </tile>
 <tile id="7" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="1" />
   <property name="picture" value="floor1_1" />
  </properties>
 </tile>
 <tile id="8" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="1" />
   <property name="picture" value="floor1_2" />
  </properties>
 </tile>
 <tile id="9" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="1" />
   <property name="picture" value="floor1_3" />
  </properties>
 </tile>
 <tile id="10" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="1" />
   <property name="picture" value="floor1_4" />
  </properties>
 </tile>
 <tile id="11" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="1" />
   <property name="picture" value="floor1_5" />
  </properties>
 </tile>
 <tile id="12" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="2" />
   <property name="picture" value="floor2_0" />
  </properties>
 </tile>
 <tile id="13" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="2" />
   <property name="picture" value="floor2_1" />
  </properties>
 </tile>
 <tile id="14" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="2" />
   <property name="picture" value="floor2_2" />
  </properties>
 </tile>
 <tile id="15" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="2" />
   <property name="picture" value="floor2_3" />
  </properties>
 </tile>
 <tile id="16" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="2" />
   <property name="picture" value="floor2_4" />
  </properties>
 </tile>
 <tile id="17" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="2" />
   <property name="picture" value="floor2_5" />
  </properties>
 </tile>
 <tile id="18" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="3" />
   <property name="picture" value="floor3_0" />
  </properties>
 </tile>
 <tile id="19" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="3" />
   <property name="picture" value="floor3_1" />
  </properties>
 </tile>
 <tile id="20" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="3" />
   <property name="picture" value="floor3_2" />
  </properties>
 </tile>
 <tile id="21" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="3" />
   <property name="picture" value="floor3_3" />
  </properties>
 </tile>
 <tile id="22" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="3" />
   <property name="picture" value="floor3_4" />
  </properties>
 </tile>
 <tile id="23" type="floor">
  <properties>
   <property name="elevation" type="int" propertytype="Floor.elevation" value="3" />
   <property name="picture" value="floor3_5" />
  </properties>
 </tile>
 <tile id="24" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="thorns" />
  </properties>
  <animation>
   <frame tileid="24" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="150" />
  </animation>
 </tile>
 <tile id="25" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="spikes" />
  </properties>
  <animation>
   <frame tileid="25" duration="150" />
   <frame tileid="67" duration="150" />
   <frame tileid="68" duration="150" />
   <frame tileid="69" duration="150" />
  </animation>
 </tile>
 <tile id="26" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="lava" />
  </properties>
  <animation>
   <frame tileid="26" duration="150" />
   <frame tileid="70" duration="150" />
   <frame tileid="71" duration="150" />
   <frame tileid="72" duration="150" />
  </animation>
 </tile>
 <tile id="27" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
   <property name="picture" value="mushroom" />
  </properties>
  <animation>
   <frame tileid="27" duration="150" />
   <frame tileid="73" duration="150" />
   <frame tileid="74" duration="150" />
   <frame tileid="75" duration="150" />
  </animation>
 </tile>
 <tile id="28" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
   <property name="picture" value="geyser" />
  </properties>
  <animation>
   <frame tileid="28" duration="150" />
   <frame tileid="76" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="78" duration="150" />
  </animation>
 </tile>
 <tile id="29" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
   <property name="picture" value="urchin" />
  </properties>
  <animation>
   <frame tileid="29" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="80" duration="150" />
   <frame tileid="81" duration="150" />
  </animation>
 </tile>
 <tile id="30" type="trap">
  <properties>
   <property name="picture" value="plate" />
  </properties>
 </tile>
 <tile id="31" type="sanctuary">
  <properties>
   <property name="picture" value="sanctuary" />
  </properties>
  <animation>
   <frame tileid="31" duration="166" />
   <frame tileid="82" duration="166" />
   <frame tileid="83" duration="166" />
   <frame tileid="84" duration="166" />
  </animation>
 </tile>
 <tile id="32" type="stash">
  <properties>
   <property name="picture" value="stash" />
  </properties>
 </tile>
 <tile id="33" type="start">
  <properties>
   <property name="picture" value="start" />
  </properties>
 </tile>
 <tile id="34" type="finish">
  <properties>
   <property name="picture" value="finish" />
  </properties>
 </tile>
 <tile id="35" type="maybe_obstacle">
  <properties>
   <property name="picture" value="maybe_obstacle" />
  </properties>
 </tile>
 <tile id="36" type="decor">
  <properties>
   <property name="picture" value="decor_0" />
  </properties>
 </tile>
 <tile id="37" type="decor">
  <properties>
   <property name="picture" value="decor_1" />
  </properties>
 </tile>
 <tile id="38" type="decor">
  <properties>
   <property name="picture" value="decor_2" />
  </properties>
 </tile>
 <tile id="39" type="decor">
  <properties>
   <property name="picture" value="decor_3" />
  </properties>
 </tile>
 <tile id="40" type="decor">
  <properties>
   <property name="picture" value="decor_4" />
  </properties>
 </tile>
 <tile id="41" type="decor">
  <properties>
   <property name="picture" value="decor_5" />
  </properties>
 </tile>
 <tile id="42" type="decor">
  <properties>
   <property name="picture" value="decor_6" />
  </properties>
 </tile>
 <tile id="43" type="decor">
  <properties>
   <property name="picture" value="decor_7" />
  </properties>
 </tile>
 <tile id="64" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="24" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="150" />
  </animation>
 </tile>
 <tile id="65" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="24" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="150" />
  </animation>
 </tile>
 <tile id="66" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="24" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="150" />
  </animation>
 </tile>
 <tile id="67" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="25" duration="150" />
   <frame tileid="67" duration="150" />
   <frame tileid="68" duration="150" />
   <frame tileid="69" duration="150" />
  </animation>
 </tile>
 <tile id="68" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="25" duration="150" />
   <frame tileid="67" duration="150" />
   <frame tileid="68" duration="150" />
   <frame tileid="69" duration="150" />
  </animation>
 </tile>
 <tile id="69" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="25" duration="150" />
   <frame tileid="67" duration="150" />
   <frame tileid="68" duration="150" />
   <frame tileid="69" duration="150" />
  </animation>
 </tile>
 <tile id="70" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="26" duration="150" />
   <frame tileid="70" duration="150" />
   <frame tileid="71" duration="150" />
   <frame tileid="72" duration="150" />
  </animation>
 </tile>
 <tile id="71" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="26" duration="150" />
   <frame tileid="70" duration="150" />
   <frame tileid="71" duration="150" />
   <frame tileid="72" duration="150" />
  </animation>
 </tile>
 <tile id="72" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="26" duration="150" />
   <frame tileid="70" duration="150" />
   <frame tileid="71" duration="150" />
   <frame tileid="72" duration="150" />
  </animation>
 </tile>
 <tile id="73" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="27" duration="150" />
   <frame tileid="73" duration="150" />
   <frame tileid="74" duration="150" />
   <frame tileid="75" duration="150" />
  </animation>
 </tile>
 <tile id="74" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="27" duration="150" />
   <frame tileid="73" duration="150" />
   <frame tileid="74" duration="150" />
   <frame tileid="75" duration="150" />
  </animation>
 </tile>
 <tile id="75" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="27" duration="150" />
   <frame tileid="73" duration="150" />
   <frame tileid="74" duration="150" />
   <frame tileid="75" duration="150" />
  </animation>
 </tile>
 <tile id="76" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="28" duration="150" />
   <frame tileid="76" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="78" duration="150" />
  </animation>
 </tile>
 <tile id="77" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="28" duration="150" />
   <frame tileid="76" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="78" duration="150" />
  </animation>
 </tile>
 <tile id="78" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="28" duration="150" />
   <frame tileid="76" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="78" duration="150" />
  </animation>
 </tile>
 <tile id="79" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="29" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="80" duration="150" />
   <frame tileid="81" duration="150" />
  </animation>
 </tile>
 <tile id="80" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="29" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="80" duration="150" />
   <frame tileid="81" duration="150" />
  </animation>
 </tile>
 <tile id="81" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="29" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="80" duration="150" />
   <frame tileid="81" duration="150" />
  </animation>
 </tile>
 <tile id="82" type="sanctuary">
  <animation>
   <frame tileid="31" duration="166" />
   <frame tileid="82" duration="166" />
   <frame tileid="83" duration="166" />
   <frame tileid="84" duration="166" />
  </animation>
 </tile>
 <tile id="83" type="sanctuary">
  <animation>
   <frame tileid="31" duration="166" />
   <frame tileid="82" duration="166" />
   <frame tileid="83" duration="166" />
   <frame tileid="84" duration="166" />
  </animation>
 </tile>
 <tile id="84" type="sanctuary">
  <animation>
   <frame tileid="31" duration="166" />
   <frame tileid="82" duration="166" />
   <frame tileid="83" duration="166" />
   <frame tileid="84" duration="166" />
  </animation>
 </tile>
</tileset>