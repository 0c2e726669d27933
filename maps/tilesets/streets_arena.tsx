<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="streets_arena" columns="8" tilewidth="48" tileheight="40" tilecount="176">
 <image width="384" height="880" source="../../sprites/streets_arena_tiles.png" />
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
 <tile id="16" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="rats" />
  </properties>
  <animation>
   <frame tileid="16" duration="116" />
   <frame tileid="120" duration="116" />
   <frame tileid="121" duration="116" />
   <frame tileid="122" duration="116" />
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
   <frame tileid="123" duration="150" />
   <frame tileid="124" duration="150" />
   <frame tileid="125" duration="150" />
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
   <frame tileid="126" duration="100" />
   <frame tileid="127" duration="100" />
   <frame tileid="128" duration="100" />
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
   <frame tileid="129" duration="133" />
   <frame tileid="130" duration="133" />
   <frame tileid="131" duration="133" />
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
   <frame tileid="132" duration="100" />
   <frame tileid="133" duration="100" />
   <frame tileid="134" duration="100" />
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
   <frame tileid="135" duration="116" />
   <frame tileid="136" duration="116" />
   <frame tileid="137" duration="116" />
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
   <frame tileid="138" duration="233" />
   <frame tileid="139" duration="233" />
   <frame tileid="140" duration="233" />
  </animation>
 </tile>
 <tile id="26" type="timed">
  <properties>
   <property name="picture" value="timed" />
  </properties>
  <animation>
   <frame tileid="26" duration="66" />
   <frame tileid="141" duration="66" />
   <frame tileid="142" duration="66" />
   <frame tileid="143" duration="66" />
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
   <frame tileid="144" duration="66" />
   <frame tileid="145" duration="66" />
   <frame tileid="146" duration="66" />
  </animation>
 </tile>
 <tile id="33" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="n" />
   <property name="picture" value="conveyor_n" />
  </properties>
  <animation>
   <frame tileid="33" duration="66" />
   <frame tileid="147" duration="66" />
   <frame tileid="148" duration="66" />
   <frame tileid="149" duration="66" />
  </animation>
 </tile>
 <tile id="34" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
   <property name="picture" value="conveyor_e" />
  </properties>
  <animation>
   <frame tileid="34" duration="66" />
   <frame tileid="150" duration="66" />
   <frame tileid="151" duration="66" />
   <frame tileid="152" duration="66" />
  </animation>
 </tile>
 <tile id="35" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="s" />
   <property name="picture" value="conveyor_s" />
  </properties>
  <animation>
   <frame tileid="35" duration="66" />
   <frame tileid="153" duration="66" />
   <frame tileid="154" duration="66" />
   <frame tileid="155" duration="66" />
  </animation>
 </tile>
 <tile id="36" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
   <property name="picture" value="conveyor_w" />
  </properties>
  <animation>
   <frame tileid="36" duration="66" />
   <frame tileid="156" duration="66" />
   <frame tileid="157" duration="66" />
   <frame tileid="158" duration="66" />
  </animation>
 </tile>
 <tile id="40" type="rail">
  <properties>
   <property name="ends" type="string" value="ns" />
   <property name="picture" value="rail_ns" />
  </properties>
 </tile>
 <tile id="41" type="rail">
  <properties>
   <property name="ends" type="string" value="ew" />
   <property name="picture" value="rail_ew" />
  </properties>
 </tile>
 <tile id="42" type="rail">
  <properties>
   <property name="ends" type="string" value="ne" />
   <property name="picture" value="rail_ne" />
  </properties>
 </tile>
 <tile id="43" type="rail">
  <properties>
   <property name="ends" type="string" value="nw" />
   <property name="picture" value="rail_nw" />
  </properties>
 </tile>
 <tile id="44" type="rail">
  <properties>
   <property name="ends" type="string" value="se" />
   <property name="picture" value="rail_se" />
  </properties>
 </tile>
 <tile id="45" type="rail">
  <properties>
   <property name="ends" type="string" value="sw" />
   <property name="picture" value="rail_sw" />
  </properties>
 </tile>
 <tile id="46" type="rail" probability="0">
  <properties>
   <property name="ends" type="string" value="ne sw" />
   <property name="picture" value="rail_ne_sw" />
  </properties>
 </tile>
 <tile id="47" type="rail" probability="0">
  <properties>
   <property name="ends" type="string" value="nw se" />
   <property name="picture" value="rail_nw_se" />
  </properties>
 </tile>
 <tile id="48" type="rail" probability="0">
  <properties>
   <property name="ends" type="string" value="ns ne" />
   <property name="picture" value="rail_ns_ne" />
  </properties>
 </tile>
 <tile id="49" type="rail" probability="0">
  <properties>
   <property name="ends" type="string" value="ns nw" />
   <property name="picture" value="rail_ns_nw" />
  </properties>
 </tile>
 <tile id="50" type="rail">
  <properties>
   <property name="ends" type="string" value="ns se" />
   <property name="picture" value="rail_ns_se" />
  </properties>
 </tile>
 <tile id="51" type="rail">
  <properties>
   <property name="ends" type="string" value="ns sw" />
   <property name="picture" value="rail_ns_sw" />
  </properties>
 </tile>
 <tile id="52" type="rail" probability="0">
  <properties>
   <property name="ends" type="string" value="ew ne" />
   <property name="picture" value="rail_ew_ne" />
  </properties>
 </tile>
 <tile id="53" type="rail">
  <properties>
   <property name="ends" type="string" value="ew nw" />
   <property name="picture" value="rail_ew_nw" />
  </properties>
 </tile>
 <tile id="54" type="rail" probability="0">
  <properties>
   <property name="ends" type="string" value="ew se" />
   <property name="picture" value="rail_ew_se" />
  </properties>
 </tile>
 <tile id="55" type="rail">
  <properties>
   <property name="ends" type="string" value="ew sw" />
   <property name="picture" value="rail_ew_sw" />
  </properties>
 </tile>
 <tile id="56" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew" />
   <property name="picture" value="rail_ns_ew" />
  </properties>
 </tile>
 <tile id="57" type="rail" probability="0">
  <properties>
   <property name="ends" type="string" value="ns ew ne" />
   <property name="picture" value="rail_ns_ew_ne" />
  </properties>
 </tile>
 <tile id="58" type="rail" probability="0">
  <properties>
   <property name="ends" type="string" value="ns ew nw" />
   <property name="picture" value="rail_ns_ew_nw" />
  </properties>
 </tile>
 <tile id="59" type="rail" probability="0">
  <properties>
   <property name="ends" type="string" value="ns ew se" />
   <property name="picture" value="rail_ns_ew_se" />
  </properties>
 </tile>
 <tile id="60" type="rail" probability="0">
  <properties>
   <property name="ends" type="string" value="ns ew sw" />
   <property name="picture" value="rail_ns_ew_sw" />
  </properties>
 </tile>
 <tile id="64" type="decor">
  <properties>
   <property name="picture" value="decor_0" />
  </properties>
  <animation>
   <frame tileid="64" duration="133" />
   <frame tileid="159" duration="133" />
   <frame tileid="160" duration="133" />
   <frame tileid="161" duration="133" />
  </animation>
 </tile>
 <tile id="65" type="decor">
  <properties>
   <property name="picture" value="decor_1" />
  </properties>
  <animation>
   <frame tileid="65" duration="133" />
   <frame tileid="162" duration="133" />
   <frame tileid="163" duration="133" />
   <frame tileid="164" duration="133" />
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
 <tile id="72" type="pit">
  <properties>
   <property name="picture" value="manhole" />
  </properties>
  <animation>
   <frame tileid="72" duration="233" />
   <frame tileid="165" duration="233" />
   <frame tileid="166" duration="233" />
   <frame tileid="167" duration="233" />
  </animation>
 </tile>
 <tile id="73" type="pit">
  <properties>
   <property name="picture" value="spanned_pit" />
  </properties>
  <animation>
   <frame tileid="73" duration="233" />
   <frame tileid="168" duration="233" />
   <frame tileid="169" duration="233" />
   <frame tileid="170" duration="233" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="played_as" type="int" value="40" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="played_as" type="int" value="41" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="played_as" type="int" value="40" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="played_as" type="int" value="41" />
  </properties>
 </tile>
 <tile id="120" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="16" duration="116" />
   <frame tileid="120" duration="116" />
   <frame tileid="121" duration="116" />
   <frame tileid="122" duration="116" />
  </animation>
 </tile>
 <tile id="121" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="16" duration="116" />
   <frame tileid="120" duration="116" />
   <frame tileid="121" duration="116" />
   <frame tileid="122" duration="116" />
  </animation>
 </tile>
 <tile id="122" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="16" duration="116" />
   <frame tileid="120" duration="116" />
   <frame tileid="121" duration="116" />
   <frame tileid="122" duration="116" />
  </animation>
 </tile>
 <tile id="123" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="17" duration="150" />
   <frame tileid="123" duration="150" />
   <frame tileid="124" duration="150" />
   <frame tileid="125" duration="150" />
  </animation>
 </tile>
 <tile id="124" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="17" duration="150" />
   <frame tileid="123" duration="150" />
   <frame tileid="124" duration="150" />
   <frame tileid="125" duration="150" />
  </animation>
 </tile>
 <tile id="125" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="17" duration="150" />
   <frame tileid="123" duration="150" />
   <frame tileid="124" duration="150" />
   <frame tileid="125" duration="150" />
  </animation>
 </tile>
 <tile id="126" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="18" duration="100" />
   <frame tileid="126" duration="100" />
   <frame tileid="127" duration="100" />
   <frame tileid="128" duration="100" />
  </animation>
 </tile>
 <tile id="127" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="18" duration="100" />
   <frame tileid="126" duration="100" />
   <frame tileid="127" duration="100" />
   <frame tileid="128" duration="100" />
  </animation>
 </tile>
 <tile id="128" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="18" duration="100" />
   <frame tileid="126" duration="100" />
   <frame tileid="127" duration="100" />
   <frame tileid="128" duration="100" />
  </animation>
 </tile>
 <tile id="129" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="19" duration="133" />
   <frame tileid="129" duration="133" />
   <frame tileid="130" duration="133" />
   <frame tileid="131" duration="133" />
  </animation>
 </tile>
 <tile id="130" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="19" duration="133" />
   <frame tileid="129" duration="133" />
   <frame tileid="130" duration="133" />
   <frame tileid="131" duration="133" />
  </animation>
 </tile>
 <tile id="131" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="19" duration="133" />
   <frame tileid="129" duration="133" />
   <frame tileid="130" duration="133" />
   <frame tileid="131" duration="133" />
  </animation>
 </tile>
 <tile id="132" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="20" duration="100" />
   <frame tileid="132" duration="100" />
   <frame tileid="133" duration="100" />
   <frame tileid="134" duration="100" />
  </animation>
 </tile>
 <tile id="133" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="20" duration="100" />
   <frame tileid="132" duration="100" />
   <frame tileid="133" duration="100" />
   <frame tileid="134" duration="100" />
  </animation>
 </tile>
 <tile id="134" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="20" duration="100" />
   <frame tileid="132" duration="100" />
   <frame tileid="133" duration="100" />
   <frame tileid="134" duration="100" />
  </animation>
 </tile>
 <tile id="135" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="21" duration="116" />
   <frame tileid="135" duration="116" />
   <frame tileid="136" duration="116" />
   <frame tileid="137" duration="116" />
  </animation>
 </tile>
 <tile id="136" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="21" duration="116" />
   <frame tileid="135" duration="116" />
   <frame tileid="136" duration="116" />
   <frame tileid="137" duration="116" />
  </animation>
 </tile>
 <tile id="137" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="21" duration="116" />
   <frame tileid="135" duration="116" />
   <frame tileid="136" duration="116" />
   <frame tileid="137" duration="116" />
  </animation>
 </tile>
 <tile id="138" type="pit">
  <animation>
   <frame tileid="25" duration="233" />
   <frame tileid="138" duration="233" />
   <frame tileid="139" duration="233" />
   <frame tileid="140" duration="233" />
  </animation>
 </tile>
 <tile id="139" type="pit">
  <animation>
   <frame tileid="25" duration="233" />
   <frame tileid="138" duration="233" />
   <frame tileid="139" duration="233" />
   <frame tileid="140" duration="233" />
  </animation>
 </tile>
 <tile id="140" type="pit">
  <animation>
   <frame tileid="25" duration="233" />
   <frame tileid="138" duration="233" />
   <frame tileid="139" duration="233" />
   <frame tileid="140" duration="233" />
  </animation>
 </tile>
 <tile id="141" type="timed">
  <animation>
   <frame tileid="26" duration="66" />
   <frame tileid="141" duration="66" />
   <frame tileid="142" duration="66" />
   <frame tileid="143" duration="66" />
  </animation>
 </tile>
 <tile id="142" type="timed">
  <animation>
   <frame tileid="26" duration="66" />
   <frame tileid="141" duration="66" />
   <frame tileid="142" duration="66" />
   <frame tileid="143" duration="66" />
  </animation>
 </tile>
 <tile id="143" type="timed">
  <animation>
   <frame tileid="26" duration="66" />
   <frame tileid="141" duration="66" />
   <frame tileid="142" duration="66" />
   <frame tileid="143" duration="66" />
  </animation>
 </tile>
 <tile id="144" type="boost">
  <animation>
   <frame tileid="32" duration="66" />
   <frame tileid="144" duration="66" />
   <frame tileid="145" duration="66" />
   <frame tileid="146" duration="66" />
  </animation>
 </tile>
 <tile id="145" type="boost">
  <animation>
   <frame tileid="32" duration="66" />
   <frame tileid="144" duration="66" />
   <frame tileid="145" duration="66" />
   <frame tileid="146" duration="66" />
  </animation>
 </tile>
 <tile id="146" type="boost">
  <animation>
   <frame tileid="32" duration="66" />
   <frame tileid="144" duration="66" />
   <frame tileid="145" duration="66" />
   <frame tileid="146" duration="66" />
  </animation>
 </tile>
 <tile id="147" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="n" />
  </properties>
  <animation>
   <frame tileid="33" duration="66" />
   <frame tileid="147" duration="66" />
   <frame tileid="148" duration="66" />
   <frame tileid="149" duration="66" />
  </animation>
 </tile>
 <tile id="148" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="n" />
  </properties>
  <animation>
   <frame tileid="33" duration="66" />
   <frame tileid="147" duration="66" />
   <frame tileid="148" duration="66" />
   <frame tileid="149" duration="66" />
  </animation>
 </tile>
 <tile id="149" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="n" />
  </properties>
  <animation>
   <frame tileid="33" duration="66" />
   <frame tileid="147" duration="66" />
   <frame tileid="148" duration="66" />
   <frame tileid="149" duration="66" />
  </animation>
 </tile>
 <tile id="150" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
  </properties>
  <animation>
   <frame tileid="34" duration="66" />
   <frame tileid="150" duration="66" />
   <frame tileid="151" duration="66" />
   <frame tileid="152" duration="66" />
  </animation>
 </tile>
 <tile id="151" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
  </properties>
  <animation>
   <frame tileid="34" duration="66" />
   <frame tileid="150" duration="66" />
   <frame tileid="151" duration="66" />
   <frame tileid="152" duration="66" />
  </animation>
 </tile>
 <tile id="152" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
  </properties>
  <animation>
   <frame tileid="34" duration="66" />
   <frame tileid="150" duration="66" />
   <frame tileid="151" duration="66" />
   <frame tileid="152" duration="66" />
  </animation>
 </tile>
 <tile id="153" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="s" />
  </properties>
  <animation>
   <frame tileid="35" duration="66" />
   <frame tileid="153" duration="66" />
   <frame tileid="154" duration="66" />
   <frame tileid="155" duration="66" />
  </animation>
 </tile>
 <tile id="154" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="s" />
  </properties>
  <animation>
   <frame tileid="35" duration="66" />
   <frame tileid="153" duration="66" />
   <frame tileid="154" duration="66" />
   <frame tileid="155" duration="66" />
  </animation>
 </tile>
 <tile id="155" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="s" />
  </properties>
  <animation>
   <frame tileid="35" duration="66" />
   <frame tileid="153" duration="66" />
   <frame tileid="154" duration="66" />
   <frame tileid="155" duration="66" />
  </animation>
 </tile>
 <tile id="156" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
  </properties>
  <animation>
   <frame tileid="36" duration="66" />
   <frame tileid="156" duration="66" />
   <frame tileid="157" duration="66" />
   <frame tileid="158" duration="66" />
  </animation>
 </tile>
 <tile id="157" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
  </properties>
  <animation>
   <frame tileid="36" duration="66" />
   <frame tileid="156" duration="66" />
   <frame tileid="157" duration="66" />
   <frame tileid="158" duration="66" />
  </animation>
 </tile>
 <tile id="158" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
  </properties>
  <animation>
   <frame tileid="36" duration="66" />
   <frame tileid="156" duration="66" />
   <frame tileid="157" duration="66" />
   <frame tileid="158" duration="66" />
  </animation>
 </tile>
 <tile id="159" type="decor">
  <animation>
   <frame tileid="64" duration="133" />
   <frame tileid="159" duration="133" />
   <frame tileid="160" duration="133" />
   <frame tileid="161" duration="133" />
  </animation>
 </tile>
 <tile id="160" type="decor">
  <animation>
   <frame tileid="64" duration="133" />
   <frame tileid="159" duration="133" />
   <frame tileid="160" duration="133" />
   <frame tileid="161" duration="133" />
  </animation>
 </tile>
 <tile id="161" type="decor">
  <animation>
   <frame tileid="64" duration="133" />
   <frame tileid="159" duration="133" />
   <frame tileid="160" duration="133" />
   <frame tileid="161" duration="133" />
  </animation>
 </tile>
 <tile id="162" type="decor">
  <animation>
   <frame tileid="65" duration="133" />
   <frame tileid="162" duration="133" />
   <frame tileid="163" duration="133" />
   <frame tileid="164" duration="133" />
  </animation>
 </tile>
 <tile id="163" type="decor">
  <animation>
   <frame tileid="65" duration="133" />
   <frame tileid="162" duration="133" />
   <frame tileid="163" duration="133" />
   <frame tileid="164" duration="133" />
  </animation>
 </tile>
 <tile id="164" type="decor">
  <animation>
   <frame tileid="65" duration="133" />
   <frame tileid="162" duration="133" />
   <frame tileid="163" duration="133" />
   <frame tileid="164" duration="133" />
  </animation>
 </tile>
 <tile id="165" type="pit">
  <animation>
   <frame tileid="72" duration="233" />
   <frame tileid="165" duration="233" />
   <frame tileid="166" duration="233" />
   <frame tileid="167" duration="233" />
  </animation>
 </tile>
 <tile id="166" type="pit">
  <animation>
   <frame tileid="72" duration="233" />
   <frame tileid="165" duration="233" />
   <frame tileid="166" duration="233" />
   <frame tileid="167" duration="233" />
  </animation>
 </tile>
 <tile id="167" type="pit">
  <animation>
   <frame tileid="72" duration="233" />
   <frame tileid="165" duration="233" />
   <frame tileid="166" duration="233" />
   <frame tileid="167" duration="233" />
  </animation>
 </tile>
 <tile id="168" type="pit">
  <animation>
   <frame tileid="73" duration="233" />
   <frame tileid="168" duration="233" />
   <frame tileid="169" duration="233" />
   <frame tileid="170" duration="233" />
  </animation>
 </tile>
 <tile id="169" type="pit">
  <animation>
   <frame tileid="73" duration="233" />
   <frame tileid="168" duration="233" />
   <frame tileid="169" duration="233" />
   <frame tileid="170" duration="233" />
  </animation>
 </tile>
 <tile id="170" type="pit">
  <animation>
   <frame tileid="73" duration="233" />
   <frame tileid="168" duration="233" />
   <frame tileid="169" duration="233" />
   <frame tileid="170" duration="233" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Rails" type="edge" tile="40">
   <wangcolor name="Rail" color="#7cecd6" tile="40" probability="1" />
   <wangtile tileid="40" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="41" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="42" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="43" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="44" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="45" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="46" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="47" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="48" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="49" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="50" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="51" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="52" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="53" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="54" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="55" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="56" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="57" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="58" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="59" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="60" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="112" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="113" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="114" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="115" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>