<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="bridge_wide" columns="8" tilewidth="80" tileheight="24" tilecount="144">
 <image width="640" height="432" source="../../sprites/bridge_wide_tiles.png" />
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
 <tile id="8" type="start">
  <properties>
   <property name="picture" value="start" />
  </properties>
 </tile>
 <tile id="9" type="stash">
  <properties>
   <property name="picture" value="stash" />
  </properties>
 </tile>
 <tile id="10" type="finish">
  <properties>
   <property name="picture" value="finish" />
  </properties>
 </tile>
 <tile id="11" type="sanctuary">
  <properties>
   <property name="picture" value="sanctuary" />
  </properties>
  <animation>
   <frame tileid="11" duration="166" />
   <frame tileid="112" duration="166" />
   <frame tileid="113" duration="166" />
   <frame tileid="114" duration="166" />
  </animation>
 </tile>
 <tile id="12" type="trap">
  <properties>
   <property name="picture" value="plate" />
  </properties>
 </tile>
 <tile id="13" type="maybe_obstacle">
  <properties>
   <property name="picture" value="maybe_obstacle" />
  </properties>
 </tile>
 <tile id="14" type="gap">
  <properties>
   <property name="picture" value="gap_left" />
  </properties>
 </tile>
 <tile id="15" type="gap">
  <properties>
   <property name="picture" value="gap_right" />
  </properties>
 </tile>
 <tile id="16" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="glass" />
  </properties>
  <animation>
   <frame tileid="16" duration="150" />
   <frame tileid="115" duration="150" />
   <frame tileid="116" duration="150" />
   <frame tileid="117" duration="150" />
  </animation>
 </tile>
 <tile id="17" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="stinger" />
  </properties>
  <animation>
   <frame tileid="17" duration="133" />
   <frame tileid="118" duration="133" />
   <frame tileid="119" duration="133" />
   <frame tileid="120" duration="133" />
  </animation>
 </tile>
 <tile id="18" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="fire" />
  </properties>
  <animation>
   <frame tileid="18" duration="100" />
   <frame tileid="121" duration="100" />
   <frame tileid="122" duration="100" />
   <frame tileid="123" duration="100" />
  </animation>
 </tile>
 <tile id="19" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
   <property name="picture" value="tyres" />
  </properties>
  <animation>
   <frame tileid="19" duration="133" />
   <frame tileid="124" duration="133" />
   <frame tileid="125" duration="133" />
   <frame tileid="126" duration="133" />
  </animation>
 </tile>
 <tile id="20" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
   <property name="picture" value="hydrant" />
  </properties>
  <animation>
   <frame tileid="20" duration="83" />
   <frame tileid="127" duration="83" />
   <frame tileid="128" duration="83" />
   <frame tileid="129" duration="83" />
  </animation>
 </tile>
 <tile id="21" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
   <property name="picture" value="cable" />
  </properties>
  <animation>
   <frame tileid="21" duration="83" />
   <frame tileid="130" duration="83" />
   <frame tileid="131" duration="83" />
   <frame tileid="132" duration="83" />
  </animation>
 </tile>
 <tile id="40" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="skateboard" />
   <property name="picture" value="skateboard" />
  </properties>
  <animation>
   <frame tileid="40" duration="83" />
   <frame tileid="133" duration="83" />
   <frame tileid="134" duration="83" />
   <frame tileid="135" duration="83" />
  </animation>
 </tile>
 <tile id="41" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="motorbike" />
   <property name="picture" value="motorbike" />
  </properties>
  <animation>
   <frame tileid="41" duration="83" />
   <frame tileid="136" duration="83" />
   <frame tileid="137" duration="83" />
   <frame tileid="138" duration="83" />
  </animation>
 </tile>
 <tile id="42" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="taxi" />
   <property name="picture" value="taxi" />
  </properties>
  <animation>
   <frame tileid="42" duration="83" />
   <frame tileid="139" duration="83" />
   <frame tileid="140" duration="83" />
   <frame tileid="141" duration="83" />
  </animation>
 </tile>
 <tile id="48" type="rail">
  <properties>
   <property name="ends" type="string" value="ns" />
   <property name="picture" value="rail_ns" />
  </properties>
 </tile>
 <tile id="49" type="rail">
  <properties>
   <property name="ends" type="string" value="ew" />
   <property name="picture" value="rail_ew" />
  </properties>
 </tile>
 <tile id="50" type="rail">
  <properties>
   <property name="ends" type="string" value="ne" />
   <property name="picture" value="rail_ne" />
  </properties>
 </tile>
 <tile id="51" type="rail">
  <properties>
   <property name="ends" type="string" value="nw" />
   <property name="picture" value="rail_nw" />
  </properties>
 </tile>
 <tile id="52" type="rail">
  <properties>
   <property name="ends" type="string" value="se" />
   <property name="picture" value="rail_se" />
  </properties>
 </tile>
 <tile id="53" type="rail">
  <properties>
   <property name="ends" type="string" value="sw" />
   <property name="picture" value="rail_sw" />
  </properties>
 </tile>
 <tile id="54" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew" />
   <property name="picture" value="rail_ns_ew" />
  </properties>
 </tile>
 <tile id="56" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ne" />
   <property name="picture" value="rail_ns_ne" />
  </properties>
 </tile>
 <tile id="57" type="rail">
  <properties>
   <property name="ends" type="string" value="ns nw" />
   <property name="picture" value="rail_ns_nw" />
  </properties>
 </tile>
 <tile id="58" type="rail">
  <properties>
   <property name="ends" type="string" value="ne nw" />
   <property name="picture" value="rail_ne_nw" />
  </properties>
 </tile>
 <tile id="59" type="rail">
  <properties>
   <property name="ends" type="string" value="ew se" />
   <property name="picture" value="rail_ew_se" />
  </properties>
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
   <frame tileid="11" duration="166" />
   <frame tileid="112" duration="166" />
   <frame tileid="113" duration="166" />
   <frame tileid="114" duration="166" />
  </animation>
 </tile>
 <tile id="113" type="sanctuary">
  <animation>
   <frame tileid="11" duration="166" />
   <frame tileid="112" duration="166" />
   <frame tileid="113" duration="166" />
   <frame tileid="114" duration="166" />
  </animation>
 </tile>
 <tile id="114" type="sanctuary">
  <animation>
   <frame tileid="11" duration="166" />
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
   <frame tileid="16" duration="150" />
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
   <frame tileid="16" duration="150" />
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
   <frame tileid="16" duration="150" />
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
   <frame tileid="17" duration="133" />
   <frame tileid="118" duration="133" />
   <frame tileid="119" duration="133" />
   <frame tileid="120" duration="133" />
  </animation>
 </tile>
 <tile id="119" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="17" duration="133" />
   <frame tileid="118" duration="133" />
   <frame tileid="119" duration="133" />
   <frame tileid="120" duration="133" />
  </animation>
 </tile>
 <tile id="120" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="17" duration="133" />
   <frame tileid="118" duration="133" />
   <frame tileid="119" duration="133" />
   <frame tileid="120" duration="133" />
  </animation>
 </tile>
 <tile id="121" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="18" duration="100" />
   <frame tileid="121" duration="100" />
   <frame tileid="122" duration="100" />
   <frame tileid="123" duration="100" />
  </animation>
 </tile>
 <tile id="122" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="18" duration="100" />
   <frame tileid="121" duration="100" />
   <frame tileid="122" duration="100" />
   <frame tileid="123" duration="100" />
  </animation>
 </tile>
 <tile id="123" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="18" duration="100" />
   <frame tileid="121" duration="100" />
   <frame tileid="122" duration="100" />
   <frame tileid="123" duration="100" />
  </animation>
 </tile>
 <tile id="124" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="19" duration="133" />
   <frame tileid="124" duration="133" />
   <frame tileid="125" duration="133" />
   <frame tileid="126" duration="133" />
  </animation>
 </tile>
 <tile id="125" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="19" duration="133" />
   <frame tileid="124" duration="133" />
   <frame tileid="125" duration="133" />
   <frame tileid="126" duration="133" />
  </animation>
 </tile>
 <tile id="126" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="19" duration="133" />
   <frame tileid="124" duration="133" />
   <frame tileid="125" duration="133" />
   <frame tileid="126" duration="133" />
  </animation>
 </tile>
 <tile id="127" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="20" duration="83" />
   <frame tileid="127" duration="83" />
   <frame tileid="128" duration="83" />
   <frame tileid="129" duration="83" />
  </animation>
 </tile>
 <tile id="128" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="20" duration="83" />
   <frame tileid="127" duration="83" />
   <frame tileid="128" duration="83" />
   <frame tileid="129" duration="83" />
  </animation>
 </tile>
 <tile id="129" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="20" duration="83" />
   <frame tileid="127" duration="83" />
   <frame tileid="128" duration="83" />
   <frame tileid="129" duration="83" />
  </animation>
 </tile>
 <tile id="130" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="21" duration="83" />
   <frame tileid="130" duration="83" />
   <frame tileid="131" duration="83" />
   <frame tileid="132" duration="83" />
  </animation>
 </tile>
 <tile id="131" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="21" duration="83" />
   <frame tileid="130" duration="83" />
   <frame tileid="131" duration="83" />
   <frame tileid="132" duration="83" />
  </animation>
 </tile>
 <tile id="132" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="21" duration="83" />
   <frame tileid="130" duration="83" />
   <frame tileid="131" duration="83" />
   <frame tileid="132" duration="83" />
  </animation>
 </tile>
 <tile id="133" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="skateboard" />
  </properties>
  <animation>
   <frame tileid="40" duration="83" />
   <frame tileid="133" duration="83" />
   <frame tileid="134" duration="83" />
   <frame tileid="135" duration="83" />
  </animation>
 </tile>
 <tile id="134" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="skateboard" />
  </properties>
  <animation>
   <frame tileid="40" duration="83" />
   <frame tileid="133" duration="83" />
   <frame tileid="134" duration="83" />
   <frame tileid="135" duration="83" />
  </animation>
 </tile>
 <tile id="135" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="skateboard" />
  </properties>
  <animation>
   <frame tileid="40" duration="83" />
   <frame tileid="133" duration="83" />
   <frame tileid="134" duration="83" />
   <frame tileid="135" duration="83" />
  </animation>
 </tile>
 <tile id="136" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="motorbike" />
  </properties>
  <animation>
   <frame tileid="41" duration="83" />
   <frame tileid="136" duration="83" />
   <frame tileid="137" duration="83" />
   <frame tileid="138" duration="83" />
  </animation>
 </tile>
 <tile id="137" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="motorbike" />
  </properties>
  <animation>
   <frame tileid="41" duration="83" />
   <frame tileid="136" duration="83" />
   <frame tileid="137" duration="83" />
   <frame tileid="138" duration="83" />
  </animation>
 </tile>
 <tile id="138" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="motorbike" />
  </properties>
  <animation>
   <frame tileid="41" duration="83" />
   <frame tileid="136" duration="83" />
   <frame tileid="137" duration="83" />
   <frame tileid="138" duration="83" />
  </animation>
 </tile>
 <tile id="139" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="taxi" />
  </properties>
  <animation>
   <frame tileid="42" duration="83" />
   <frame tileid="139" duration="83" />
   <frame tileid="140" duration="83" />
   <frame tileid="141" duration="83" />
  </animation>
 </tile>
 <tile id="140" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="taxi" />
  </properties>
  <animation>
   <frame tileid="42" duration="83" />
   <frame tileid="139" duration="83" />
   <frame tileid="140" duration="83" />
   <frame tileid="141" duration="83" />
  </animation>
 </tile>
 <tile id="141" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="taxi" />
  </properties>
  <animation>
   <frame tileid="42" duration="83" />
   <frame tileid="139" duration="83" />
   <frame tileid="140" duration="83" />
   <frame tileid="141" duration="83" />
  </animation>
 </tile>
</tileset>