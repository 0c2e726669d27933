<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="mine_arena" columns="8" tilewidth="48" tileheight="40" tilecount="80">
 <image width="384" height="400" source="../../sprites/mine_arena_tiles.png" />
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
 <tile id="46" type="rail">
  <properties>
   <property name="ends" type="string" value="ne sw" />
   <property name="picture" value="rail_ne_sw" />
  </properties>
 </tile>
 <tile id="47" type="rail">
  <properties>
   <property name="ends" type="string" value="nw se" />
   <property name="picture" value="rail_nw_se" />
  </properties>
 </tile>
 <tile id="48" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ne" />
   <property name="picture" value="rail_ns_ne" />
  </properties>
 </tile>
 <tile id="49" type="rail">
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
 <tile id="52" type="rail">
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
 <tile id="54" type="rail">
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
 <tile id="57" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew ne" />
   <property name="picture" value="rail_ns_ew_ne" />
  </properties>
 </tile>
 <tile id="58" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew nw" />
   <property name="picture" value="rail_ns_ew_nw" />
  </properties>
 </tile>
 <tile id="59" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew se" />
   <property name="picture" value="rail_ns_ew_se" />
  </properties>
 </tile>
 <tile id="60" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew sw" />
   <property name="picture" value="rail_ns_ew_sw" />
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
 <tile id="72" type="floor">
  <properties>
   <property name="picture" value="duel_floor_0" />
  </properties>
 </tile>
 <tile id="73" type="floor">
  <properties>
   <property name="picture" value="duel_floor_1" />
  </properties>
 </tile>
 <tile id="74" type="floor">
  <properties>
   <property name="picture" value="duel_floor_2" />
  </properties>
 </tile>
 <tile id="75" type="floor">
  <properties>
   <property name="picture" value="duel_floor_3" />
  </properties>
 </tile>
</tileset>