<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="mine" columns="8" tilewidth="48" tileheight="40" tilecount="40">
 <image width="384" height="200" source="../../sprites/mine_tiles.png" />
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
   <property name="picture" value="duel_floor_0" />
  </properties>
 </tile>
 <tile id="7" type="floor">
  <properties>
   <property name="picture" value="duel_floor_1" />
  </properties>
 </tile>
 <tile id="8" type="floor">
  <properties>
   <property name="picture" value="duel_floor_2" />
  </properties>
 </tile>
 <tile id="9" type="floor">
  <properties>
   <property name="picture" value="duel_floor_3" />
  </properties>
 </tile>
 <tile id="10" type="rail">
  <properties>
   <property name="ends" type="string" value="ns" />
   <property name="picture" value="rail_ns" />
  </properties>
 </tile>
 <tile id="11" type="rail">
  <properties>
   <property name="ends" type="string" value="ew" />
   <property name="picture" value="rail_ew" />
  </properties>
 </tile>
 <tile id="12" type="rail">
  <properties>
   <property name="ends" type="string" value="ne" />
   <property name="picture" value="rail_ne" />
  </properties>
 </tile>
 <tile id="13" type="rail">
  <properties>
   <property name="ends" type="string" value="nw" />
   <property name="picture" value="rail_nw" />
  </properties>
 </tile>
 <tile id="14" type="rail">
  <properties>
   <property name="ends" type="string" value="se" />
   <property name="picture" value="rail_se" />
  </properties>
 </tile>
 <tile id="15" type="rail">
  <properties>
   <property name="ends" type="string" value="sw" />
   <property name="picture" value="rail_sw" />
  </properties>
 </tile>
 <tile id="16" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew" />
   <property name="picture" value="rail_ns_ew" />
  </properties>
 </tile>
 <tile id="17" type="rail">
  <properties>
   <property name="ends" type="string" value="ne sw" />
   <property name="picture" value="rail_ne_sw" />
  </properties>
 </tile>
 <tile id="18" type="rail">
  <properties>
   <property name="ends" type="string" value="nw se" />
   <property name="picture" value="rail_nw_se" />
  </properties>
 </tile>
 <tile id="19" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ne" />
   <property name="picture" value="rail_ns_ne" />
  </properties>
 </tile>
 <tile id="20" type="rail">
  <properties>
   <property name="ends" type="string" value="ns nw" />
   <property name="picture" value="rail_ns_nw" />
  </properties>
 </tile>
 <tile id="21" type="rail">
  <properties>
   <property name="ends" type="string" value="ns se" />
   <property name="picture" value="rail_ns_se" />
  </properties>
 </tile>
 <tile id="22" type="rail">
  <properties>
   <property name="ends" type="string" value="ns sw" />
   <property name="picture" value="rail_ns_sw" />
  </properties>
 </tile>
 <tile id="23" type="rail">
  <properties>
   <property name="ends" type="string" value="ew ne" />
   <property name="picture" value="rail_ew_ne" />
  </properties>
 </tile>
 <tile id="24" type="rail">
  <properties>
   <property name="ends" type="string" value="ew nw" />
   <property name="picture" value="rail_ew_nw" />
  </properties>
 </tile>
 <tile id="25" type="rail">
  <properties>
   <property name="ends" type="string" value="ew se" />
   <property name="picture" value="rail_ew_se" />
  </properties>
 </tile>
 <tile id="26" type="rail">
  <properties>
   <property name="ends" type="string" value="ew sw" />
   <property name="picture" value="rail_ew_sw" />
  </properties>
 </tile>
 <tile id="27" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew ne" />
   <property name="picture" value="rail_ns_ew_ne" />
  </properties>
 </tile>
 <tile id="28" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew nw" />
   <property name="picture" value="rail_ns_ew_nw" />
  </properties>
 </tile>
 <tile id="29" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew se" />
   <property name="picture" value="rail_ns_ew_se" />
  </properties>
 </tile>
 <tile id="30" type="rail">
  <properties>
   <property name="ends" type="string" value="ns ew sw" />
   <property name="picture" value="rail_ns_ew_sw" />
  </properties>
 </tile>
 <tile id="31" type="start">
  <properties>
   <property name="picture" value="start" />
  </properties>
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
</tileset>