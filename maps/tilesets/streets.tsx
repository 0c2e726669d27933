<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="streets" columns="8" tilewidth="80" tileheight="24" tilecount="184">
 <image width="640" height="552" source="../../sprites/streets_tiles.png" />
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
   <frame tileid="120" duration="166" />
   <frame tileid="121" duration="166" />
   <frame tileid="122" duration="166" />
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
   <property name="picture" value="rats" />
  </properties>
  <animation>
   <frame tileid="16" duration="116" />
   <frame tileid="123" duration="116" />
   <frame tileid="124" duration="116" />
   <frame tileid="125" duration="116" />
  </animation>
 </tile>
 <tile id="17" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="wire" />
  </properties>
  <animation>
   <frame tileid="17" duration="150" />
   <frame tileid="126" duration="150" />
   <frame tileid="127" duration="150" />
   <frame tileid="128" duration="150" />
  </animation>
 </tile>
 <tile id="18" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="braziers" />
  </properties>
  <animation>
   <frame tileid="18" duration="100" />
   <frame tileid="129" duration="100" />
   <frame tileid="130" duration="100" />
   <frame tileid="131" duration="100" />
  </animation>
 </tile>
 <tile id="19" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
   <property name="picture" value="sacks" />
  </properties>
  <animation>
   <frame tileid="19" duration="133" />
   <frame tileid="132" duration="133" />
   <frame tileid="133" duration="133" />
   <frame tileid="134" duration="133" />
  </animation>
 </tile>
 <tile id="20" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
   <property name="picture" value="mattress" />
  </properties>
  <animation>
   <frame tileid="20" duration="100" />
   <frame tileid="135" duration="100" />
   <frame tileid="136" duration="100" />
   <frame tileid="137" duration="100" />
  </animation>
 </tile>
 <tile id="21" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
   <property name="picture" value="dog" />
  </properties>
  <animation>
   <frame tileid="21" duration="116" />
   <frame tileid="138" duration="116" />
   <frame tileid="139" duration="116" />
   <frame tileid="140" duration="116" />
  </animation>
 </tile>
 <tile id="24" type="wall">
  <properties>
   <property name="picture" value="wall" />
  </properties>
 </tile>
 <tile id="25" type="pit">
  <properties>
   <property name="picture" value="pit" />
  </properties>
  <animation>
   <frame tileid="25" duration="233" />
   <frame tileid="141" duration="233" />
   <frame tileid="142" duration="233" />
   <frame tileid="143" duration="233" />
  </animation>
 </tile>
 <tile id="26" type="timed">
  <properties>
   <property name="picture" value="timed" />
  </properties>
  <animation>
   <frame tileid="26" duration="66" />
   <frame tileid="144" duration="66" />
   <frame tileid="145" duration="66" />
   <frame tileid="146" duration="66" />
  </animation>
 </tile>
 <tile id="27" type="timed">
  <properties>
   <property name="picture" value="timed_off" />
  </properties>
 </tile>
 <tile id="28" type="gate">
  <properties>
   <property name="picture" value="gate" />
  </properties>
 </tile>
 <tile id="29" type="gate">
  <properties>
   <property name="picture" value="gate_open" />
  </properties>
 </tile>
 <tile id="30" type="switch">
  <properties>
   <property name="picture" value="switch" />
  </properties>
 </tile>
 <tile id="31" type="switch">
  <properties>
   <property name="picture" value="switch_down" />
  </properties>
 </tile>
 <tile id="32" type="boost">
  <properties>
   <property name="picture" value="boost" />
  </properties>
  <animation>
   <frame tileid="32" duration="66" />
   <frame tileid="147" duration="66" />
   <frame tileid="148" duration="66" />
   <frame tileid="149" duration="66" />
  </animation>
 </tile>
 <tile id="33" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="n" />
   <property name="picture" value="conveyor_n" />
  </properties>
  <animation>
   <frame tileid="33" duration="66" />
   <frame tileid="150" duration="66" />
   <frame tileid="151" duration="66" />
   <frame tileid="152" duration="66" />
  </animation>
 </tile>
 <tile id="34" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
   <property name="picture" value="conveyor_e" />
  </properties>
  <animation>
   <frame tileid="34" duration="66" />
   <frame tileid="153" duration="66" />
   <frame tileid="154" duration="66" />
   <frame tileid="155" duration="66" />
  </animation>
 </tile>
 <tile id="35" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="s" />
   <property name="picture" value="conveyor_s" />
  </properties>
  <animation>
   <frame tileid="35" duration="66" />
   <frame tileid="156" duration="66" />
   <frame tileid="157" duration="66" />
   <frame tileid="158" duration="66" />
  </animation>
 </tile>
 <tile id="36" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
   <property name="picture" value="conveyor_w" />
  </properties>
  <animation>
   <frame tileid="36" duration="66" />
   <frame tileid="159" duration="66" />
   <frame tileid="160" duration="66" />
   <frame tileid="161" duration="66" />
  </animation>
 </tile>
 <tile id="40" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="skateboard" />
   <property name="picture" value="skateboard" />
  </properties>
  <animation>
   <frame tileid="40" duration="83" />
   <frame tileid="162" duration="83" />
   <frame tileid="163" duration="83" />
   <frame tileid="164" duration="83" />
  </animation>
 </tile>
 <tile id="41" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="motorbike" />
   <property name="picture" value="motorbike" />
  </properties>
  <animation>
   <frame tileid="41" duration="83" />
   <frame tileid="165" duration="83" />
   <frame tileid="166" duration="83" />
   <frame tileid="167" duration="83" />
  </animation>
 </tile>
 <tile id="42" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="taxi" />
   <property name="picture" value="taxi" />
  </properties>
  <animation>
   <frame tileid="42" duration="83" />
   <frame tileid="168" duration="83" />
   <frame tileid="169" duration="83" />
   <frame tileid="170" duration="83" />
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
  <animation>
   <frame tileid="64" duration="133" />
   <frame tileid="171" duration="133" />
   <frame tileid="172" duration="133" />
   <frame tileid="173" duration="133" />
  </animation>
 </tile>
 <tile id="65" type="decor">
  <properties>
   <property name="picture" value="decor_1" />
  </properties>
  <animation>
   <frame tileid="65" duration="133" />
   <frame tileid="174" duration="133" />
   <frame tileid="175" duration="133" />
   <frame tileid="176" duration="133" />
  </animation>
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
 <tile id="72" type="pit">
  <properties>
   <property name="picture" value="manhole" />
  </properties>
  <animation>
   <frame tileid="72" duration="233" />
   <frame tileid="177" duration="233" />
   <frame tileid="178" duration="233" />
   <frame tileid="179" duration="233" />
  </animation>
 </tile>
 <tile id="73" type="pit">
  <properties>
   <property name="picture" value="spanned_pit" />
  </properties>
  <animation>
   <frame tileid="73" duration="233" />
   <frame tileid="180" duration="233" />
   <frame tileid="181" duration="233" />
   <frame tileid="182" duration="233" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="played_as" type="int" value="48" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="played_as" type="int" value="49" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="played_as" type="int" value="48" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="played_as" type="int" value="49" />
  </properties>
 </tile>
 <tile id="120" type="sanctuary">
  <animation>
   <frame tileid="11" duration="166" />
   <frame tileid="120" duration="166" />
   <frame tileid="121" duration="166" />
   <frame tileid="122" duration="166" />
  </animation>
 </tile>
 <tile id="121" type="sanctuary">
  <animation>
   <frame tileid="11" duration="166" />
   <frame tileid="120" duration="166" />
   <frame tileid="121" duration="166" />
   <frame tileid="122" duration="166" />
  </animation>
 </tile>
 <tile id="122" type="sanctuary">
  <animation>
   <frame tileid="11" duration="166" />
   <frame tileid="120" duration="166" />
   <frame tileid="121" duration="166" />
   <frame tileid="122" duration="166" />
  </animation>
 </tile>
 <tile id="123" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="16" duration="116" />
   <frame tileid="123" duration="116" />
   <frame tileid="124" duration="116" />
   <frame tileid="125" duration="116" />
  </animation>
 </tile>
 <tile id="124" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="16" duration="116" />
   <frame tileid="123" duration="116" />
   <frame tileid="124" duration="116" />
   <frame tileid="125" duration="116" />
  </animation>
 </tile>
 <tile id="125" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="16" duration="116" />
   <frame tileid="123" duration="116" />
   <frame tileid="124" duration="116" />
   <frame tileid="125" duration="116" />
  </animation>
 </tile>
 <tile id="126" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="17" duration="150" />
   <frame tileid="126" duration="150" />
   <frame tileid="127" duration="150" />
   <frame tileid="128" duration="150" />
  </animation>
 </tile>
 <tile id="127" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="17" duration="150" />
   <frame tileid="126" duration="150" />
   <frame tileid="127" duration="150" />
   <frame tileid="128" duration="150" />
  </animation>
 </tile>
 <tile id="128" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="17" duration="150" />
   <frame tileid="126" duration="150" />
   <frame tileid="127" duration="150" />
   <frame tileid="128" duration="150" />
  </animation>
 </tile>
 <tile id="129" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="18" duration="100" />
   <frame tileid="129" duration="100" />
   <frame tileid="130" duration="100" />
   <frame tileid="131" duration="100" />
  </animation>
 </tile>
 <tile id="130" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="18" duration="100" />
   <frame tileid="129" duration="100" />
   <frame tileid="130" duration="100" />
   <frame tileid="131" duration="100" />
  </animation>
 </tile>
 <tile id="131" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="18" duration="100" />
   <frame tileid="129" duration="100" />
   <frame tileid="130" duration="100" />
   <frame tileid="131" duration="100" />
  </animation>
 </tile>
 <tile id="132" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="19" duration="133" />
   <frame tileid="132" duration="133" />
   <frame tileid="133" duration="133" />
   <frame tileid="134" duration="133" />
  </animation>
 </tile>
 <tile id="133" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="19" duration="133" />
   <frame tileid="132" duration="133" />
   <frame tileid="133" duration="133" />
   <frame tileid="134" duration="133" />
  </animation>
 </tile>
 <tile id="134" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="19" duration="133" />
   <frame tileid="132" duration="133" />
   <frame tileid="133" duration="133" />
   <frame tileid="134" duration="133" />
  </animation>
 </tile>
 <tile id="135" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="20" duration="100" />
   <frame tileid="135" duration="100" />
   <frame tileid="136" duration="100" />
   <frame tileid="137" duration="100" />
  </animation>
 </tile>
 <tile id="136" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="20" duration="100" />
   <frame tileid="135" duration="100" />
   <frame tileid="136" duration="100" />
   <frame tileid="137" duration="100" />
  </animation>
 </tile>
 <tile id="137" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="20" duration="100" />
   <frame tileid="135" duration="100" />
   <frame tileid="136" duration="100" />
   <frame tileid="137" duration="100" />
  </animation>
 </tile>
 <tile id="138" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="21" duration="116" />
   <frame tileid="138" duration="116" />
   <frame tileid="139" duration="116" />
   <frame tileid="140" duration="116" />
  </animation>
 </tile>
 <tile id="139" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="21" duration="116" />
   <frame tileid="138" duration="116" />
   <frame tileid="139" duration="116" />
   <frame tileid="140" duration="116" />
  </animation>
 </tile>
 <tile id="140" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="21" duration="116" />
   <frame tileid="138" duration="116" />
   <frame tileid="139" duration="116" />
   <frame tileid="140" duration="116" />
  </animation>
 </tile>
 <tile id="141" type="pit">
  <animation>
   <frame tileid="25" duration="233" />
   <frame tileid="141" duration="233" />
   <frame tileid="142" duration="233" />
   <frame tileid="143" duration="233" />
  </animation>
 </tile>
 <tile id="142" type="pit">
  <animation>
   <frame tileid="25" duration="233" />
   <frame tileid="141" duration="233" />
   <frame tileid="142" duration="233" />
   <frame tileid="143" duration="233" />
  </animation>
 </tile>
 <tile id="143" type="pit">
  <animation>
   <frame tileid="25" duration="233" />
   <frame tileid="141" duration="233" />
   <frame tileid="142" duration="233" />
   <frame tileid="143" duration="233" />
  </animation>
 </tile>
 <tile id="144" type="timed">
  <animation>
   <frame tileid="26" duration="66" />
   <frame tileid="144" duration="66" />
   <frame tileid="145" duration="66" />
   <frame tileid="146" duration="66" />
  </animation>
 </tile>
 <tile id="145" type="timed">
  <animation>
   <frame tileid="26" duration="66" />
   <frame tileid="144" duration="66" />
   <frame tileid="145" duration="66" />
   <frame tileid="146" duration="66" />
  </animation>
 </tile>
 <tile id="146" type="timed">
  <animation>
   <frame tileid="26" duration="66" />
   <frame tileid="144" duration="66" />
   <frame tileid="145" duration="66" />
   <frame tileid="146" duration="66" />
  </animation>
 </tile>
 <tile id="147" type="boost">
  <animation>
   <frame tileid="32" duration="66" />
   <frame tileid="147" duration="66" />
   <frame tileid="148" duration="66" />
   <frame tileid="149" duration="66" />
  </animation>
 </tile>
 <tile id="148" type="boost">
  <animation>
   <frame tileid="32" duration="66" />
   <frame tileid="147" duration="66" />
   <frame tileid="148" duration="66" />
   <frame tileid="149" duration="66" />
  </animation>
 </tile>
 <tile id="149" type="boost">
  <animation>
   <frame tileid="32" duration="66" />
   <frame tileid="147" duration="66" />
   <frame tileid="148" duration="66" />
   <frame tileid="149" duration="66" />
  </animation>
 </tile>
 <tile id="150" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="n" />
  </properties>
  <animation>
   <frame tileid="33" duration="66" />
   <frame tileid="150" duration="66" />
   <frame tileid="151" duration="66" />
   <frame tileid="152" duration="66" />
  </animation>
 </tile>
 <tile id="151" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="n" />
  </properties>
  <animation>
   <frame tileid="33" duration="66" />
   <frame tileid="150" duration="66" />
   <frame tileid="151" duration="66" />
   <frame tileid="152" duration="66" />
  </animation>
 </tile>
 <tile id="152" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="n" />
  </properties>
  <animation>
   <frame tileid="33" duration="66" />
   <frame tileid="150" duration="66" />
   <frame tileid="151" duration="66" />
   <frame tileid="152" duration="66" />
  </animation>
 </tile>
 <tile id="153" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
  </properties>
  <animation>
   <frame tileid="34" duration="66" />
   <frame tileid="153" duration="66" />
   <frame tileid="154" duration="66" />
   <frame tileid="155" duration="66" />
  </animation>
 </tile>
 <tile id="154" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
  </properties>
  <animation>
   <frame tileid="34" duration="66" />
   <frame tileid="153" duration="66" />
   <frame tileid="154" duration="66" />
   <frame tileid="155" duration="66" />
  </animation>
 </tile>
 <tile id="155" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
  </properties>
  <animation>
   <frame tileid="34" duration="66" />
   <frame tileid="153" duration="66" />
   <frame tileid="154" duration="66" />
   <frame tileid="155" duration="66" />
  </animation>
 </tile>
 <tile id="156" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="s" />
  </properties>
  <animation>
   <frame tileid="35" duration="66" />
   <frame tileid="156" duration="66" />
   <frame tileid="157" duration="66" />
   <frame tileid="158" duration="66" />
  </animation>
 </tile>
 <tile id="157" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="s" />
  </properties>
  <animation>
   <frame tileid="35" duration="66" />
   <frame tileid="156" duration="66" />
   <frame tileid="157" duration="66" />
   <frame tileid="158" duration="66" />
  </animation>
 </tile>
 <tile id="158" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="s" />
  </properties>
  <animation>
   <frame tileid="35" duration="66" />
   <frame tileid="156" duration="66" />
   <frame tileid="157" duration="66" />
   <frame tileid="158" duration="66" />
  </animation>
 </tile>
 <tile id="159" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
  </properties>
  <animation>
   <frame tileid="36" duration="66" />
   <frame tileid="159" duration="66" />
   <frame tileid="160" duration="66" />
   <frame tileid="161" duration="66" />
  </animation>
 </tile>
 <tile id="160" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
  </properties>
  <animation>
   <frame tileid="36" duration="66" />
   <frame tileid="159" duration="66" />
   <frame tileid="160" duration="66" />
   <frame tileid="161" duration="66" />
  </animation>
 </tile>
 <tile id="161" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
  </properties>
  <animation>
   <frame tileid="36" duration="66" />
   <frame tileid="159" duration="66" />
   <frame tileid="160" duration="66" />
   <frame tileid="161" duration="66" />
  </animation>
 </tile>
 <tile id="162" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="skateboard" />
  </properties>
  <animation>
   <frame tileid="40" duration="83" />
   <frame tileid="162" duration="83" />
   <frame tileid="163" duration="83" />
   <frame tileid="164" duration="83" />
  </animation>
 </tile>
 <tile id="163" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="skateboard" />
  </properties>
  <animation>
   <frame tileid="40" duration="83" />
   <frame tileid="162" duration="83" />
   <frame tileid="163" duration="83" />
   <frame tileid="164" duration="83" />
  </animation>
 </tile>
 <tile id="164" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="skateboard" />
  </properties>
  <animation>
   <frame tileid="40" duration="83" />
   <frame tileid="162" duration="83" />
   <frame tileid="163" duration="83" />
   <frame tileid="164" duration="83" />
  </animation>
 </tile>
 <tile id="165" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="motorbike" />
  </properties>
  <animation>
   <frame tileid="41" duration="83" />
   <frame tileid="165" duration="83" />
   <frame tileid="166" duration="83" />
   <frame tileid="167" duration="83" />
  </animation>
 </tile>
 <tile id="166" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="motorbike" />
  </properties>
  <animation>
   <frame tileid="41" duration="83" />
   <frame tileid="165" duration="83" />
   <frame tileid="166" duration="83" />
   <frame tileid="167" duration="83" />
  </animation>
 </tile>
 <tile id="167" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="motorbike" />
  </properties>
  <animation>
   <frame tileid="41" duration="83" />
   <frame tileid="165" duration="83" />
   <frame tileid="166" duration="83" />
   <frame tileid="167" duration="83" />
  </animation>
 </tile>
 <tile id="168" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="taxi" />
  </properties>
  <animation>
   <frame tileid="42" duration="83" />
   <frame tileid="168" duration="83" />
   <frame tileid="169" duration="83" />
   <frame tileid="170" duration="83" />
  </animation>
 </tile>
 <tile id="169" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="taxi" />
  </properties>
  <animation>
   <frame tileid="42" duration="83" />
   <frame tileid="168" duration="83" />
   <frame tileid="169" duration="83" />
   <frame tileid="170" duration="83" />
  </animation>
 </tile>
 <tile id="170" type="vehicle">
  <properties>
   <property name="vehicle" type="string" propertytype="Vehicle.vehicle" value="taxi" />
  </properties>
  <animation>
   <frame tileid="42" duration="83" />
   <frame tileid="168" duration="83" />
   <frame tileid="169" duration="83" />
   <frame tileid="170" duration="83" />
  </animation>
 </tile>
 <tile id="171" type="decor">
  <animation>
   <frame tileid="64" duration="133" />
   <frame tileid="171" duration="133" />
   <frame tileid="172" duration="133" />
   <frame tileid="173" duration="133" />
  </animation>
 </tile>
 <tile id="172" type="decor">
  <animation>
   <frame tileid="64" duration="133" />
   <frame tileid="171" duration="133" />
   <frame tileid="172" duration="133" />
   <frame tileid="173" duration="133" />
  </animation>
 </tile>
 <tile id="173" type="decor">
  <animation>
   <frame tileid="64" duration="133" />
   <frame tileid="171" duration="133" />
   <frame tileid="172" duration="133" />
   <frame tileid="173" duration="133" />
  </animation>
 </tile>
 <tile id="174" type="decor">
  <animation>
   <frame tileid="65" duration="133" />
   <frame tileid="174" duration="133" />
   <frame tileid="175" duration="133" />
   <frame tileid="176" duration="133" />
  </animation>
 </tile>
 <tile id="175" type="decor">
  <animation>
   <frame tileid="65" duration="133" />
   <frame tileid="174" duration="133" />
   <frame tileid="175" duration="133" />
   <frame tileid="176" duration="133" />
  </animation>
 </tile>
 <tile id="176" type="decor">
  <animation>
   <frame tileid="65" duration="133" />
   <frame tileid="174" duration="133" />
   <frame tileid="175" duration="133" />
   <frame tileid="176" duration="133" />
  </animation>
 </tile>
 <tile id="177" type="pit">
  <animation>
   <frame tileid="72" duration="233" />
   <frame tileid="177" duration="233" />
   <frame tileid="178" duration="233" />
   <frame tileid="179" duration="233" />
  </animation>
 </tile>
 <tile id="178" type="pit">
  <animation>
   <frame tileid="72" duration="233" />
   <frame tileid="177" duration="233" />
   <frame tileid="178" duration="233" />
   <frame tileid="179" duration="233" />
  </animation>
 </tile>
 <tile id="179" type="pit">
  <animation>
   <frame tileid="72" duration="233" />
   <frame tileid="177" duration="233" />
   <frame tileid="178" duration="233" />
   <frame tileid="179" duration="233" />
  </animation>
 </tile>
 <tile id="180" type="pit">
  <animation>
   <frame tileid="73" duration="233" />
   <frame tileid="180" duration="233" />
   <frame tileid="181" duration="233" />
   <frame tileid="182" duration="233" />
  </animation>
 </tile>
 <tile id="181" type="pit">
  <animation>
   <frame tileid="73" duration="233" />
   <frame tileid="180" duration="233" />
   <frame tileid="181" duration="233" />
   <frame tileid="182" duration="233" />
  </animation>
 </tile>
 <tile id="182" type="pit">
  <animation>
   <frame tileid="73" duration="233" />
   <frame tileid="180" duration="233" />
   <frame tileid="181" duration="233" />
   <frame tileid="182" duration="233" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Tracks" type="edge" tile="48">
   <wangcolor name="Track" color="#7cecd6" tile="48" probability="1" />
   <wangtile tileid="48" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="49" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="50" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="51" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="52" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="53" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="54" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="56" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="57" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="58" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="59" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="112" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="113" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="114" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="115" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>