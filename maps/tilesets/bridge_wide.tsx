<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="bridge_wide" columns="8" tilewidth="80" tileheight="24" tilecount="96">
 <image width="640" height="288" source="../../sprites/bridge_wide_tiles.png" />
 <tile id="0" type="floor">
  <properties>
   <property name="picture" value="floor_0" />
  </properties>
 </tile>
 <tile id="1" type="floor">
  <properties>
   <property name="picture" value="floor_1" />
  </properties>
 </tile>
 <tile id="2" type="floor">
  <properties>
   <property name="picture" value="floor_2" />
  </properties>
 </tile>
 <tile id="3" type="floor">
  <properties>
   <property name="picture" value="floor_3" />
  </properties>
 </tile>
 <tile id="4" type="floor">
  <properties>
   <property name="picture" value="floor_4" />
  </properties>
 </tile>
 <tile id="5" type="floor">
  <properties>
   <property name="picture" value="floor_5" />
  </properties>
 </tile>
 <tile id="6" type="floor">
  <properties>
   <property name="picture" value="floor_6" />
  </properties>
 </tile>
 <tile id="7" type="floor">
  <properties>
   <property name="picture" value="floor_7" />
  </properties>
 </tile>
 <tile id="8" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="glass" />
  </properties>
  <animation>
   <frame tileid="8" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="150" />
  </animation>
 </tile>
 <tile id="9" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="stinger" />
  </properties>
  <animation>
   <frame tileid="9" duration="133" />
   <frame tileid="67" duration="133" />
   <frame tileid="68" duration="133" />
   <frame tileid="69" duration="133" />
  </animation>
 </tile>
 <tile id="10" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="fire" />
  </properties>
  <animation>
   <frame tileid="10" duration="100" />
   <frame tileid="70" duration="100" />
   <frame tileid="71" duration="100" />
   <frame tileid="72" duration="100" />
  </animation>
 </tile>
 <tile id="11" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
   <property name="picture" value="tyres" />
  </properties>
  <animation>
   <frame tileid="11" duration="133" />
   <frame tileid="73" duration="133" />
   <frame tileid="74" duration="133" />
   <frame tileid="75" duration="133" />
  </animation>
 </tile>
 <tile id="12" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
   <property name="picture" value="hydrant" />
  </properties>
  <animation>
   <frame tileid="12" duration="83" />
   <frame tileid="76" duration="83" />
   <frame tileid="77" duration="83" />
   <frame tileid="78" duration="83" />
  </animation>
 </tile>
 <tile id="13" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
   <property name="picture" value="cable" />
  </properties>
  <animation>
   <frame tileid="13" duration="83" />
   <frame tileid="79" duration="83" />
   <frame tileid="80" duration="83" />
   <frame tileid="81" duration="83" />
  </animation>
 </tile>
 <tile id="14" type="trap">
  <properties>
   <property name="picture" value="plate" />
  </properties>
 </tile>
 <tile id="15" type="sanctuary">
  <properties>
   <property name="picture" value="sanctuary" />
  </properties>
  <animation>
   <frame tileid="15" duration="166" />
   <frame tileid="82" duration="166" />
   <frame tileid="83" duration="166" />
   <frame tileid="84" duration="166" />
  </animation>
 </tile>
 <tile id="16" type="stash">
  <properties>
   <property name="picture" value="stash" />
  </properties>
 </tile>
 <tile id="17" type="start">
  <properties>
   <property name="picture" value="start" />
  </properties>
 </tile>
 <tile id="18" type="finish">
  <properties>
   <property name="picture" value="finish" />
  </properties>
 </tile>
 <tile id="19" type="maybe_obstacle">
  <properties>
   <property name="picture" value="maybe_obstacle" />
  </properties>
 </tile>
 <tile id="20" type="gap">
  <properties>
   <property name="picture" value="gap_left" />
  </properties>
 </tile>
 <tile id="21" type="gap">
  <properties>
   <property name="picture" value="gap_right" />
  </properties>
 </tile>
 <tile id="22" type="rail">
  <properties>
   <property name="ends" type="string" value="ns" />
   <property name="picture" value="rail_ns" />
  </properties>
 </tile>
 <tile id="23" type="rail">
  <properties>
   <property name="ends" type="string" value="ew" />
   <property name="picture" value="rail_ew" />
  </properties>
 </tile>
 <tile id="24" type="rail">
  <properties>
   <property name="ends" type="string" value="ne" />
   <property name="picture" value="rail_ne" />
  </properties>
 </tile>
 <tile id="25" type="rail">
  <properties>
   <property name="ends" type="string" value="nw" />
   <property name="picture" value="rail_nw" />
  </properties>
 </tile>
 <tile id="26" type="rail">
  <properties>
   <property name="ends" type="string" value="se" />
   <property name="picture" value="rail_se" />
  </properties>
 </tile>
 <tile id="27" type="rail">
  <properties>
   <property name="ends" type="string" value="sw" />
   <property name="picture" value="rail_sw" />
  </properties>
 </tile>
 <tile id="28" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew" />
   <property name="picture" value="rail_ns_ew" />
  </properties>
 </tile>
 <tile id="29" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="skateboard" />
   <property name="picture" value="skateboard" />
  </properties>
  <animation>
   <frame tileid="29" duration="83" />
   <frame tileid="85" duration="83" />
   <frame tileid="86" duration="83" />
   <frame tileid="87" duration="83" />
  </animation>
 </tile>
 <tile id="30" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="motorbike" />
   <property name="picture" value="motorbike" />
  </properties>
  <animation>
   <frame tileid="30" duration="83" />
   <frame tileid="88" duration="83" />
   <frame tileid="89" duration="83" />
   <frame tileid="90" duration="83" />
  </animation>
 </tile>
 <tile id="31" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="taxi" />
   <property name="picture" value="taxi" />
  </properties>
  <animation>
   <frame tileid="31" duration="83" />
   <frame tileid="91" duration="83" />
   <frame tileid="92" duration="83" />
   <frame tileid="93" duration="83" />
  </animation>
 </tile>
 <tile id="32" type="decor">
  <properties>
   <property name="picture" value="decor_0" />
  </properties>
 </tile>
 <tile id="33" type="decor">
  <properties>
   <property name="picture" value="decor_1" />
  </properties>
 </tile>
 <tile id="34" type="decor">
  <properties>
   <property name="picture" value="decor_2" />
  </properties>
 </tile>
 <tile id="35" type="decor">
  <properties>
   <property name="picture" value="decor_3" />
  </properties>
 </tile>
 <tile id="36" type="decor">
  <properties>
   <property name="picture" value="decor_4" />
  </properties>
 </tile>
 <tile id="37" type="decor">
  <properties>
   <property name="picture" value="decor_5" />
  </properties>
 </tile>
 <tile id="38" type="decor">
  <properties>
   <property name="picture" value="decor_6" />
  </properties>
 </tile>
 <tile id="39" type="decor">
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
   <frame tileid="8" duration="150" />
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
   <frame tileid="8" duration="150" />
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
   <frame tileid="8" duration="150" />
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
   <frame tileid="9" duration="133" />
   <frame tileid="67" duration="133" />
   <frame tileid="68" duration="133" />
   <frame tileid="69" duration="133" />
  </animation>
 </tile>
 <tile id="68" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="9" duration="133" />
   <frame tileid="67" duration="133" />
   <frame tileid="68" duration="133" />
   <frame tileid="69" duration="133" />
  </animation>
 </tile>
 <tile id="69" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="9" duration="133" />
   <frame tileid="67" duration="133" />
   <frame tileid="68" duration="133" />
   <frame tileid="69" duration="133" />
  </animation>
 </tile>
 <tile id="70" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="10" duration="100" />
   <frame tileid="70" duration="100" />
   <frame tileid="71" duration="100" />
   <frame tileid="72" duration="100" />
  </animation>
 </tile>
 <tile id="71" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="10" duration="100" />
   <frame tileid="70" duration="100" />
   <frame tileid="71" duration="100" />
   <frame tileid="72" duration="100" />
  </animation>
 </tile>
 <tile id="72" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="10" duration="100" />
   <frame tileid="70" duration="100" />
   <frame tileid="71" duration="100" />
   <frame tileid="72" duration="100" />
  </animation>
 </tile>
 <tile id="73" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="11" duration="133" />
   <frame tileid="73" duration="133" />
   <frame tileid="74" duration="133" />
   <frame tileid="75" duration="133" />
  </animation>
 </tile>
 <tile id="74" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="11" duration="133" />
   <frame tileid="73" duration="133" />
   <frame tileid="74" duration="133" />
   <frame tileid="75" duration="133" />
  </animation>
 </tile>
 <tile id="75" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="11" duration="133" />
   <frame tileid="73" duration="133" />
   <frame tileid="74" duration="133" />
   <frame tileid="75" duration="133" />
  </animation>
 </tile>
 <tile id="76" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="12" duration="83" />
   <frame tileid="76" duration="83" />
   <frame tileid="77" duration="83" />
   <frame tileid="78" duration="83" />
  </animation>
 </tile>
 <tile id="77" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="12" duration="83" />
   <frame tileid="76" duration="83" />
   <frame tileid="77" duration="83" />
   <frame tileid="78" duration="83" />
  </animation>
 </tile>
 <tile id="78" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="12" duration="83" />
   <frame tileid="76" duration="83" />
   <frame tileid="77" duration="83" />
   <frame tileid="78" duration="83" />
  </animation>
 </tile>
 <tile id="79" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="13" duration="83" />
   <frame tileid="79" duration="83" />
   <frame tileid="80" duration="83" />
   <frame tileid="81" duration="83" />
  </animation>
 </tile>
 <tile id="80" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="13" duration="83" />
   <frame tileid="79" duration="83" />
   <frame tileid="80" duration="83" />
   <frame tileid="81" duration="83" />
  </animation>
 </tile>
 <tile id="81" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="13" duration="83" />
   <frame tileid="79" duration="83" />
   <frame tileid="80" duration="83" />
   <frame tileid="81" duration="83" />
  </animation>
 </tile>
 <tile id="82" type="sanctuary">
  <animation>
   <frame tileid="15" duration="166" />
   <frame tileid="82" duration="166" />
   <frame tileid="83" duration="166" />
   <frame tileid="84" duration="166" />
  </animation>
 </tile>
 <tile id="83" type="sanctuary">
  <animation>
   <frame tileid="15" duration="166" />
   <frame tileid="82" duration="166" />
   <frame tileid="83" duration="166" />
   <frame tileid="84" duration="166" />
  </animation>
 </tile>
 <tile id="84" type="sanctuary">
  <animation>
   <frame tileid="15" duration="166" />
   <frame tileid="82" duration="166" />
   <frame tileid="83" duration="166" />
   <frame tileid="84" duration="166" />
  </animation>
 </tile>
 <tile id="85" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="skateboard" />
  </properties>
  <animation>
   <frame tileid="29" duration="83" />
   <frame tileid="85" duration="83" />
   <frame tileid="86" duration="83" />
   <frame tileid="87" duration="83" />
  </animation>
 </tile>
 <tile id="86" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="skateboard" />
  </properties>
  <animation>
   <frame tileid="29" duration="83" />
   <frame tileid="85" duration="83" />
   <frame tileid="86" duration="83" />
   <frame tileid="87" duration="83" />
  </animation>
 </tile>
 <tile id="87" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="skateboard" />
  </properties>
  <animation>
   <frame tileid="29" duration="83" />
   <frame tileid="85" duration="83" />
   <frame tileid="86" duration="83" />
   <frame tileid="87" duration="83" />
  </animation>
 </tile>
 <tile id="88" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="motorbike" />
  </properties>
  <animation>
   <frame tileid="30" duration="83" />
   <frame tileid="88" duration="83" />
   <frame tileid="89" duration="83" />
   <frame tileid="90" duration="83" />
  </animation>
 </tile>
 <tile id="89" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="motorbike" />
  </properties>
  <animation>
   <frame tileid="30" duration="83" />
   <frame tileid="88" duration="83" />
   <frame tileid="89" duration="83" />
   <frame tileid="90" duration="83" />
  </animation>
 </tile>
 <tile id="90" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="motorbike" />
  </properties>
  <animation>
   <frame tileid="30" duration="83" />
   <frame tileid="88" duration="83" />
   <frame tileid="89" duration="83" />
   <frame tileid="90" duration="83" />
  </animation>
 </tile>
 <tile id="91" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="taxi" />
  </properties>
  <animation>
   <frame tileid="31" duration="83" />
   <frame tileid="91" duration="83" />
   <frame tileid="92" duration="83" />
   <frame tileid="93" duration="83" />
  </animation>
 </tile>
 <tile id="92" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="taxi" />
  </properties>
  <animation>
   <frame tileid="31" duration="83" />
   <frame tileid="91" duration="83" />
   <frame tileid="92" duration="83" />
   <frame tileid="93" duration="83" />
  </animation>
 </tile>
 <tile id="93" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="taxi" />
  </properties>
  <animation>
   <frame tileid="31" duration="83" />
   <frame tileid="91" duration="83" />
   <frame tileid="92" duration="83" />
   <frame tileid="93" duration="83" />
  </animation>
 </tile>
</tileset>