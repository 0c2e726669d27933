<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="vault" columns="8" tilewidth="80" tileheight="30" tilecount="432">
 <image width="640" height="1620" source="../../sprites/vault_tiles.png" />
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
   <frame tileid="368" duration="166" />
   <frame tileid="369" duration="166" />
   <frame tileid="370" duration="166" />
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
   <property name="picture" value="tacks" />
  </properties>
  <animation>
   <frame tileid="40" duration="133" />
   <frame tileid="371" duration="133" />
   <frame tileid="372" duration="133" />
   <frame tileid="373" duration="133" />
  </animation>
 </tile>
 <tile id="41" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="shredder" />
  </properties>
  <animation>
   <frame tileid="41" duration="133" />
   <frame tileid="374" duration="133" />
   <frame tileid="375" duration="133" />
   <frame tileid="376" duration="133" />
  </animation>
 </tile>
 <tile id="42" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="crucible" />
  </properties>
  <animation>
   <frame tileid="42" duration="133" />
   <frame tileid="377" duration="133" />
   <frame tileid="378" duration="133" />
   <frame tileid="379" duration="133" />
  </animation>
 </tile>
 <tile id="43" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
   <property name="picture" value="buffer" />
  </properties>
  <animation>
   <frame tileid="43" duration="133" />
   <frame tileid="380" duration="133" />
   <frame tileid="381" duration="133" />
   <frame tileid="382" duration="133" />
  </animation>
 </tile>
 <tile id="44" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
   <property name="picture" value="blower" />
  </properties>
  <animation>
   <frame tileid="44" duration="133" />
   <frame tileid="383" duration="133" />
   <frame tileid="384" duration="133" />
   <frame tileid="385" duration="133" />
  </animation>
 </tile>
 <tile id="45" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
   <property name="picture" value="geese" />
  </properties>
  <animation>
   <frame tileid="45" duration="133" />
   <frame tileid="386" duration="133" />
   <frame tileid="387" duration="133" />
   <frame tileid="388" duration="133" />
  </animation>
 </tile>
 <tile id="48" type="wall">
  <properties>
   <property name="picture" value="wall" />
  </properties>
 </tile>
 <tile id="49" type="pit">
  <properties>
   <property name="picture" value="pit" />
  </properties>
 </tile>
 <tile id="50" type="timed">
  <properties>
   <property name="picture" value="timed" />
  </properties>
  <animation>
   <frame tileid="50" duration="50" />
   <frame tileid="389" duration="50" />
   <frame tileid="390" duration="50" />
   <frame tileid="391" duration="50" />
  </animation>
 </tile>
 <tile id="51" type="timed">
  <properties>
   <property name="picture" value="timed_off" />
  </properties>
 </tile>
 <tile id="52" type="gate">
  <properties>
   <property name="picture" value="gate" />
  </properties>
 </tile>
 <tile id="53" type="gate">
  <properties>
   <property name="picture" value="gate_open" />
  </properties>
 </tile>
 <tile id="54" type="switch">
  <properties>
   <property name="picture" value="switch" />
  </properties>
 </tile>
 <tile id="55" type="switch">
  <properties>
   <property name="picture" value="switch_down" />
  </properties>
 </tile>
 <tile id="56" type="boost">
  <properties>
   <property name="picture" value="boost" />
  </properties>
  <animation>
   <frame tileid="56" duration="66" />
   <frame tileid="392" duration="66" />
   <frame tileid="393" duration="66" />
   <frame tileid="394" duration="66" />
  </animation>
 </tile>
 <tile id="57" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="n" />
   <property name="picture" value="conveyor_n" />
  </properties>
  <animation>
   <frame tileid="57" duration="66" />
   <frame tileid="395" duration="66" />
   <frame tileid="396" duration="66" />
   <frame tileid="397" duration="66" />
  </animation>
 </tile>
 <tile id="58" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
   <property name="picture" value="conveyor_e" />
  </properties>
  <animation>
   <frame tileid="58" duration="66" />
   <frame tileid="398" duration="66" />
   <frame tileid="399" duration="66" />
   <frame tileid="400" duration="66" />
  </animation>
 </tile>
 <tile id="59" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="s" />
   <property name="picture" value="conveyor_s" />
  </properties>
  <animation>
   <frame tileid="59" duration="66" />
   <frame tileid="401" duration="66" />
   <frame tileid="402" duration="66" />
   <frame tileid="403" duration="66" />
  </animation>
 </tile>
 <tile id="60" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
   <property name="picture" value="conveyor_w" />
  </properties>
  <animation>
   <frame tileid="60" duration="66" />
   <frame tileid="404" duration="66" />
   <frame tileid="405" duration="66" />
   <frame tileid="406" duration="66" />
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
 <tile id="72" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="dogs" />
  </properties>
  <animation>
   <frame tileid="72" duration="116" />
   <frame tileid="407" duration="116" />
   <frame tileid="408" duration="116" />
   <frame tileid="409" duration="116" />
  </animation>
 </tile>
 <tile id="73" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
   <property name="picture" value="luggage" />
  </properties>
  <animation>
   <frame tileid="73" duration="116" />
   <frame tileid="410" duration="116" />
   <frame tileid="411" duration="116" />
   <frame tileid="412" duration="116" />
  </animation>
 </tile>
 <tile id="74" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="spikes" />
  </properties>
 </tile>
 <tile id="75" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="crocodile" />
  </properties>
  <animation>
   <frame tileid="75" duration="116" />
   <frame tileid="413" duration="116" />
   <frame tileid="414" duration="116" />
   <frame tileid="415" duration="116" />
  </animation>
 </tile>
 <tile id="76" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
   <property name="picture" value="barricade" />
  </properties>
 </tile>
 <tile id="77" type="wall">
  <properties>
   <property name="picture" value="sentries" />
  </properties>
 </tile>
 <tile id="78" type="wall">
  <properties>
   <property name="picture" value="desk" />
  </properties>
 </tile>
 <tile id="79" type="wall">
  <properties>
   <property name="picture" value="dial" />
  </properties>
 </tile>
 <tile id="80" type="trap">
  <properties>
   <property name="picture" value="tripwire" />
  </properties>
  <animation>
   <frame tileid="80" duration="116" />
   <frame tileid="416" duration="116" />
   <frame tileid="417" duration="116" />
   <frame tileid="418" duration="116" />
  </animation>
 </tile>
 <tile id="81" type="timed">
  <properties>
   <property name="damage" type="int" value="3" />
   <property name="picture" value="flames" />
   <property name="other_tile" value="82" />
  </properties>
  <animation>
   <frame tileid="81" duration="116" />
   <frame tileid="419" duration="116" />
   <frame tileid="420" duration="116" />
   <frame tileid="421" duration="116" />
  </animation>
 </tile>
 <tile id="82" type="timed">
  <properties>
   <property name="damage" type="int" value="3" />
   <property name="picture" value="flames_off" />
  </properties>
 </tile>
 <tile id="83" type="timed">
  <properties>
   <property name="picture" value="spotlight" />
   <property name="other_tile" value="84" />
  </properties>
 </tile>
 <tile id="84" type="timed">
  <properties>
   <property name="picture" value="spotlight_off" />
  </properties>
 </tile>
 <tile id="85" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
   <property name="picture" value="water_e" />
  </properties>
  <animation>
   <frame tileid="85" duration="116" />
   <frame tileid="422" duration="116" />
   <frame tileid="423" duration="116" />
   <frame tileid="424" duration="116" />
  </animation>
 </tile>
 <tile id="86" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
   <property name="picture" value="water_w" />
  </properties>
  <animation>
   <frame tileid="86" duration="116" />
   <frame tileid="425" duration="116" />
   <frame tileid="426" duration="116" />
   <frame tileid="427" duration="116" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="played_as" type="int" value="10" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="played_as" type="int" value="13" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="played_as" type="int" value="8" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="played_as" type="int" value="9" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="played_as" type="int" value="12" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="played_as" type="int" value="13" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="played_as" type="int" value="13" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="played_as" type="int" value="8" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="played_as" type="int" value="9" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="played_as" type="int" value="12" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="played_as" type="int" value="13" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="played_as" type="int" value="9" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="played_as" type="int" value="10" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="played_as" type="int" value="12" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="played_as" type="int" value="13" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="played_as" type="int" value="9" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="played_as" type="int" value="10" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="played_as" type="int" value="13" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="played_as" type="int" value="8" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="played_as" type="int" value="9" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="played_as" type="int" value="13" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="played_as" type="int" value="8" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="played_as" type="int" value="9" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="played_as" type="int" value="12" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="played_as" type="int" value="13" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="played_as" type="int" value="9" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="played_as" type="int" value="10" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="played_as" type="int" value="12" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="played_as" type="int" value="13" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="played_as" type="int" value="9" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="played_as" type="int" value="19" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="played_as" type="int" value="13" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="played_as" type="int" value="16" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="played_as" type="int" value="17" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="played_as" type="int" value="9" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="played_as" type="int" value="10" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="played_as" type="int" value="13" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="played_as" type="int" value="16" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="played_as" type="int" value="17" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="played_as" type="int" value="20" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="played_as" type="int" value="21" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="played_as" type="int" value="12" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="played_as" type="int" value="13" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="played_as" type="int" value="9" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="played_as" type="int" value="10" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="played_as" type="int" value="13" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="played_as" type="int" value="8" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="played_as" type="int" value="9" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="played_as" type="int" value="5" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="played_as" type="int" value="9" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="played_as" type="int" value="10" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="played_as" type="int" value="13" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="played_as" type="int" value="16" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="played_as" type="int" value="17" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="played_as" type="int" value="20" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="played_as" type="int" value="21" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="played_as" type="int" value="1" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="played_as" type="int" value="3" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="played_as" type="int" value="4" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="played_as" type="int" value="13" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="played_as" type="int" value="8" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="played_as" type="int" value="9" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="played_as" type="int" value="2" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="played_as" type="int" value="11" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="played_as" type="int" value="20" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="played_as" type="int" value="21" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="played_as" type="int" value="0" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="played_as" type="int" value="9" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="played_as" type="int" value="18" />
  </properties>
 </tile>
 <tile id="368" type="sanctuary">
  <animation>
   <frame tileid="35" duration="166" />
   <frame tileid="368" duration="166" />
   <frame tileid="369" duration="166" />
   <frame tileid="370" duration="166" />
  </animation>
 </tile>
 <tile id="369" type="sanctuary">
  <animation>
   <frame tileid="35" duration="166" />
   <frame tileid="368" duration="166" />
   <frame tileid="369" duration="166" />
   <frame tileid="370" duration="166" />
  </animation>
 </tile>
 <tile id="370" type="sanctuary">
  <animation>
   <frame tileid="35" duration="166" />
   <frame tileid="368" duration="166" />
   <frame tileid="369" duration="166" />
   <frame tileid="370" duration="166" />
  </animation>
 </tile>
 <tile id="371" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="40" duration="133" />
   <frame tileid="371" duration="133" />
   <frame tileid="372" duration="133" />
   <frame tileid="373" duration="133" />
  </animation>
 </tile>
 <tile id="372" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="40" duration="133" />
   <frame tileid="371" duration="133" />
   <frame tileid="372" duration="133" />
   <frame tileid="373" duration="133" />
  </animation>
 </tile>
 <tile id="373" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="40" duration="133" />
   <frame tileid="371" duration="133" />
   <frame tileid="372" duration="133" />
   <frame tileid="373" duration="133" />
  </animation>
 </tile>
 <tile id="374" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="41" duration="133" />
   <frame tileid="374" duration="133" />
   <frame tileid="375" duration="133" />
   <frame tileid="376" duration="133" />
  </animation>
 </tile>
 <tile id="375" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="41" duration="133" />
   <frame tileid="374" duration="133" />
   <frame tileid="375" duration="133" />
   <frame tileid="376" duration="133" />
  </animation>
 </tile>
 <tile id="376" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="41" duration="133" />
   <frame tileid="374" duration="133" />
   <frame tileid="375" duration="133" />
   <frame tileid="376" duration="133" />
  </animation>
 </tile>
 <tile id="377" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="42" duration="133" />
   <frame tileid="377" duration="133" />
   <frame tileid="378" duration="133" />
   <frame tileid="379" duration="133" />
  </animation>
 </tile>
 <tile id="378" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="42" duration="133" />
   <frame tileid="377" duration="133" />
   <frame tileid="378" duration="133" />
   <frame tileid="379" duration="133" />
  </animation>
 </tile>
 <tile id="379" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="42" duration="133" />
   <frame tileid="377" duration="133" />
   <frame tileid="378" duration="133" />
   <frame tileid="379" duration="133" />
  </animation>
 </tile>
 <tile id="380" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="43" duration="133" />
   <frame tileid="380" duration="133" />
   <frame tileid="381" duration="133" />
   <frame tileid="382" duration="133" />
  </animation>
 </tile>
 <tile id="381" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="43" duration="133" />
   <frame tileid="380" duration="133" />
   <frame tileid="381" duration="133" />
   <frame tileid="382" duration="133" />
  </animation>
 </tile>
 <tile id="382" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="43" duration="133" />
   <frame tileid="380" duration="133" />
   <frame tileid="381" duration="133" />
   <frame tileid="382" duration="133" />
  </animation>
 </tile>
 <tile id="383" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="44" duration="133" />
   <frame tileid="383" duration="133" />
   <frame tileid="384" duration="133" />
   <frame tileid="385" duration="133" />
  </animation>
 </tile>
 <tile id="384" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="44" duration="133" />
   <frame tileid="383" duration="133" />
   <frame tileid="384" duration="133" />
   <frame tileid="385" duration="133" />
  </animation>
 </tile>
 <tile id="385" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="0" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="2" />
  </properties>
  <animation>
   <frame tileid="44" duration="133" />
   <frame tileid="383" duration="133" />
   <frame tileid="384" duration="133" />
   <frame tileid="385" duration="133" />
  </animation>
 </tile>
 <tile id="386" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="45" duration="133" />
   <frame tileid="386" duration="133" />
   <frame tileid="387" duration="133" />
   <frame tileid="388" duration="133" />
  </animation>
 </tile>
 <tile id="387" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="45" duration="133" />
   <frame tileid="386" duration="133" />
   <frame tileid="387" duration="133" />
   <frame tileid="388" duration="133" />
  </animation>
 </tile>
 <tile id="388" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="45" duration="133" />
   <frame tileid="386" duration="133" />
   <frame tileid="387" duration="133" />
   <frame tileid="388" duration="133" />
  </animation>
 </tile>
 <tile id="389" type="timed">
  <animation>
   <frame tileid="50" duration="50" />
   <frame tileid="389" duration="50" />
   <frame tileid="390" duration="50" />
   <frame tileid="391" duration="50" />
  </animation>
 </tile>
 <tile id="390" type="timed">
  <animation>
   <frame tileid="50" duration="50" />
   <frame tileid="389" duration="50" />
   <frame tileid="390" duration="50" />
   <frame tileid="391" duration="50" />
  </animation>
 </tile>
 <tile id="391" type="timed">
  <animation>
   <frame tileid="50" duration="50" />
   <frame tileid="389" duration="50" />
   <frame tileid="390" duration="50" />
   <frame tileid="391" duration="50" />
  </animation>
 </tile>
 <tile id="392" type="boost">
  <animation>
   <frame tileid="56" duration="66" />
   <frame tileid="392" duration="66" />
   <frame tileid="393" duration="66" />
   <frame tileid="394" duration="66" />
  </animation>
 </tile>
 <tile id="393" type="boost">
  <animation>
   <frame tileid="56" duration="66" />
   <frame tileid="392" duration="66" />
   <frame tileid="393" duration="66" />
   <frame tileid="394" duration="66" />
  </animation>
 </tile>
 <tile id="394" type="boost">
  <animation>
   <frame tileid="56" duration="66" />
   <frame tileid="392" duration="66" />
   <frame tileid="393" duration="66" />
   <frame tileid="394" duration="66" />
  </animation>
 </tile>
 <tile id="395" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="n" />
  </properties>
  <animation>
   <frame tileid="57" duration="66" />
   <frame tileid="395" duration="66" />
   <frame tileid="396" duration="66" />
   <frame tileid="397" duration="66" />
  </animation>
 </tile>
 <tile id="396" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="n" />
  </properties>
  <animation>
   <frame tileid="57" duration="66" />
   <frame tileid="395" duration="66" />
   <frame tileid="396" duration="66" />
   <frame tileid="397" duration="66" />
  </animation>
 </tile>
 <tile id="397" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="n" />
  </properties>
  <animation>
   <frame tileid="57" duration="66" />
   <frame tileid="395" duration="66" />
   <frame tileid="396" duration="66" />
   <frame tileid="397" duration="66" />
  </animation>
 </tile>
 <tile id="398" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
  </properties>
  <animation>
   <frame tileid="58" duration="66" />
   <frame tileid="398" duration="66" />
   <frame tileid="399" duration="66" />
   <frame tileid="400" duration="66" />
  </animation>
 </tile>
 <tile id="399" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
  </properties>
  <animation>
   <frame tileid="58" duration="66" />
   <frame tileid="398" duration="66" />
   <frame tileid="399" duration="66" />
   <frame tileid="400" duration="66" />
  </animation>
 </tile>
 <tile id="400" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
  </properties>
  <animation>
   <frame tileid="58" duration="66" />
   <frame tileid="398" duration="66" />
   <frame tileid="399" duration="66" />
   <frame tileid="400" duration="66" />
  </animation>
 </tile>
 <tile id="401" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="s" />
  </properties>
  <animation>
   <frame tileid="59" duration="66" />
   <frame tileid="401" duration="66" />
   <frame tileid="402" duration="66" />
   <frame tileid="403" duration="66" />
  </animation>
 </tile>
 <tile id="402" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="s" />
  </properties>
  <animation>
   <frame tileid="59" duration="66" />
   <frame tileid="401" duration="66" />
   <frame tileid="402" duration="66" />
   <frame tileid="403" duration="66" />
  </animation>
 </tile>
 <tile id="403" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="s" />
  </properties>
  <animation>
   <frame tileid="59" duration="66" />
   <frame tileid="401" duration="66" />
   <frame tileid="402" duration="66" />
   <frame tileid="403" duration="66" />
  </animation>
 </tile>
 <tile id="404" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
  </properties>
  <animation>
   <frame tileid="60" duration="66" />
   <frame tileid="404" duration="66" />
   <frame tileid="405" duration="66" />
   <frame tileid="406" duration="66" />
  </animation>
 </tile>
 <tile id="405" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
  </properties>
  <animation>
   <frame tileid="60" duration="66" />
   <frame tileid="404" duration="66" />
   <frame tileid="405" duration="66" />
   <frame tileid="406" duration="66" />
  </animation>
 </tile>
 <tile id="406" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
  </properties>
  <animation>
   <frame tileid="60" duration="66" />
   <frame tileid="404" duration="66" />
   <frame tileid="405" duration="66" />
   <frame tileid="406" duration="66" />
  </animation>
 </tile>
 <tile id="407" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="72" duration="116" />
   <frame tileid="407" duration="116" />
   <frame tileid="408" duration="116" />
   <frame tileid="409" duration="116" />
  </animation>
 </tile>
 <tile id="408" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="72" duration="116" />
   <frame tileid="407" duration="116" />
   <frame tileid="408" duration="116" />
   <frame tileid="409" duration="116" />
  </animation>
 </tile>
 <tile id="409" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="2" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="72" duration="116" />
   <frame tileid="407" duration="116" />
   <frame tileid="408" duration="116" />
   <frame tileid="409" duration="116" />
  </animation>
 </tile>
 <tile id="410" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="73" duration="116" />
   <frame tileid="410" duration="116" />
   <frame tileid="411" duration="116" />
   <frame tileid="412" duration="116" />
  </animation>
 </tile>
 <tile id="411" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="73" duration="116" />
   <frame tileid="410" duration="116" />
   <frame tileid="411" duration="116" />
   <frame tileid="412" duration="116" />
  </animation>
 </tile>
 <tile id="412" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="1" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="1" />
  </properties>
  <animation>
   <frame tileid="73" duration="116" />
   <frame tileid="410" duration="116" />
   <frame tileid="411" duration="116" />
   <frame tileid="412" duration="116" />
  </animation>
 </tile>
 <tile id="413" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="75" duration="116" />
   <frame tileid="413" duration="116" />
   <frame tileid="414" duration="116" />
   <frame tileid="415" duration="116" />
  </animation>
 </tile>
 <tile id="414" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="75" duration="116" />
   <frame tileid="413" duration="116" />
   <frame tileid="414" duration="116" />
   <frame tileid="415" duration="116" />
  </animation>
 </tile>
 <tile id="415" type="obstacle">
  <properties>
   <property name="damage" type="int" propertytype="Obstacle.damage" value="3" />
   <property name="knockback" type="int" propertytype="Obstacle.knockback" value="0" />
  </properties>
  <animation>
   <frame tileid="75" duration="116" />
   <frame tileid="413" duration="116" />
   <frame tileid="414" duration="116" />
   <frame tileid="415" duration="116" />
  </animation>
 </tile>
 <tile id="416" type="trap">
  <animation>
   <frame tileid="80" duration="116" />
   <frame tileid="416" duration="116" />
   <frame tileid="417" duration="116" />
   <frame tileid="418" duration="116" />
  </animation>
 </tile>
 <tile id="417" type="trap">
  <animation>
   <frame tileid="80" duration="116" />
   <frame tileid="416" duration="116" />
   <frame tileid="417" duration="116" />
   <frame tileid="418" duration="116" />
  </animation>
 </tile>
 <tile id="418" type="trap">
  <animation>
   <frame tileid="80" duration="116" />
   <frame tileid="416" duration="116" />
   <frame tileid="417" duration="116" />
   <frame tileid="418" duration="116" />
  </animation>
 </tile>
 <tile id="419" type="timed">
  <properties>
   <property name="damage" type="int" value="3" />
   <property name="other_tile" value="82" />
  </properties>
  <animation>
   <frame tileid="81" duration="116" />
   <frame tileid="419" duration="116" />
   <frame tileid="420" duration="116" />
   <frame tileid="421" duration="116" />
  </animation>
 </tile>
 <tile id="420" type="timed">
  <properties>
   <property name="damage" type="int" value="3" />
   <property name="other_tile" value="82" />
  </properties>
  <animation>
   <frame tileid="81" duration="116" />
   <frame tileid="419" duration="116" />
   <frame tileid="420" duration="116" />
   <frame tileid="421" duration="116" />
  </animation>
 </tile>
 <tile id="421" type="timed">
  <properties>
   <property name="damage" type="int" value="3" />
   <property name="other_tile" value="82" />
  </properties>
  <animation>
   <frame tileid="81" duration="116" />
   <frame tileid="419" duration="116" />
   <frame tileid="420" duration="116" />
   <frame tileid="421" duration="116" />
  </animation>
 </tile>
 <tile id="422" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
  </properties>
  <animation>
   <frame tileid="85" duration="116" />
   <frame tileid="422" duration="116" />
   <frame tileid="423" duration="116" />
   <frame tileid="424" duration="116" />
  </animation>
 </tile>
 <tile id="423" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
  </properties>
  <animation>
   <frame tileid="85" duration="116" />
   <frame tileid="422" duration="116" />
   <frame tileid="423" duration="116" />
   <frame tileid="424" duration="116" />
  </animation>
 </tile>
 <tile id="424" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="e" />
  </properties>
  <animation>
   <frame tileid="85" duration="116" />
   <frame tileid="422" duration="116" />
   <frame tileid="423" duration="116" />
   <frame tileid="424" duration="116" />
  </animation>
 </tile>
 <tile id="425" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
  </properties>
  <animation>
   <frame tileid="86" duration="116" />
   <frame tileid="425" duration="116" />
   <frame tileid="426" duration="116" />
   <frame tileid="427" duration="116" />
  </animation>
 </tile>
 <tile id="426" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
  </properties>
  <animation>
   <frame tileid="86" duration="116" />
   <frame tileid="425" duration="116" />
   <frame tileid="426" duration="116" />
   <frame tileid="427" duration="116" />
  </animation>
 </tile>
 <tile id="427" type="conveyor">
  <properties>
   <property name="direction" type="string" propertytype="Conveyor.direction" value="w" />
  </properties>
  <animation>
   <frame tileid="86" duration="116" />
   <frame tileid="425" duration="116" />
   <frame tileid="426" duration="116" />
   <frame tileid="427" duration="116" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Elevations" type="corner" tile="24">
   <wangcolor name="Elevation 0" color="#2f62cf" tile="0" probability="1" />
   <wangcolor name="Elevation 1" color="#35944a" tile="8" probability="1" />
   <wangcolor name="Elevation 2" color="#ffc93c" tile="16" probability="1" />
   <wangcolor name="Elevation 3" color="#f2629f" tile="24" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="9" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="10" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="11" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="12" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="13" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="16" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="17" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="18" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="19" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="20" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="21" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="24" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="25" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="26" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="27" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="28" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="29" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="112" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="113" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="114" wangid="0,1,0,1,0,1,0,4" />
   <wangtile tileid="115" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="116" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="117" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="118" wangid="0,1,0,1,0,2,0,4" />
   <wangtile tileid="119" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="120" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="121" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="122" wangid="0,1,0,1,0,3,0,4" />
   <wangtile tileid="123" wangid="0,1,0,1,0,4,0,1" />
   <wangtile tileid="124" wangid="0,1,0,1,0,4,0,2" />
   <wangtile tileid="125" wangid="0,1,0,1,0,4,0,3" />
   <wangtile tileid="126" wangid="0,1,0,1,0,4,0,4" />
   <wangtile tileid="127" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="128" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="129" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="130" wangid="0,1,0,2,0,1,0,4" />
   <wangtile tileid="131" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="132" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="133" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="134" wangid="0,1,0,2,0,2,0,4" />
   <wangtile tileid="135" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="136" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="137" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="138" wangid="0,1,0,2,0,3,0,4" />
   <wangtile tileid="139" wangid="0,1,0,2,0,4,0,1" />
   <wangtile tileid="140" wangid="0,1,0,2,0,4,0,2" />
   <wangtile tileid="141" wangid="0,1,0,2,0,4,0,3" />
   <wangtile tileid="142" wangid="0,1,0,2,0,4,0,4" />
   <wangtile tileid="143" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="144" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="145" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="146" wangid="0,1,0,3,0,1,0,4" />
   <wangtile tileid="147" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="148" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="149" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="150" wangid="0,1,0,3,0,2,0,4" />
   <wangtile tileid="151" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="152" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="153" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="154" wangid="0,1,0,3,0,3,0,4" />
   <wangtile tileid="155" wangid="0,1,0,3,0,4,0,1" />
   <wangtile tileid="156" wangid="0,1,0,3,0,4,0,2" />
   <wangtile tileid="157" wangid="0,1,0,3,0,4,0,3" />
   <wangtile tileid="158" wangid="0,1,0,3,0,4,0,4" />
   <wangtile tileid="159" wangid="0,1,0,4,0,1,0,1" />
   <wangtile tileid="160" wangid="0,1,0,4,0,1,0,2" />
   <wangtile tileid="161" wangid="0,1,0,4,0,1,0,3" />
   <wangtile tileid="162" wangid="0,1,0,4,0,1,0,4" />
   <wangtile tileid="163" wangid="0,1,0,4,0,2,0,1" />
   <wangtile tileid="164" wangid="0,1,0,4,0,2,0,2" />
   <wangtile tileid="165" wangid="0,1,0,4,0,2,0,3" />
   <wangtile tileid="166" wangid="0,1,0,4,0,2,0,4" />
   <wangtile tileid="167" wangid="0,1,0,4,0,3,0,1" />
   <wangtile tileid="168" wangid="0,1,0,4,0,3,0,2" />
   <wangtile tileid="169" wangid="0,1,0,4,0,3,0,3" />
   <wangtile tileid="170" wangid="0,1,0,4,0,3,0,4" />
   <wangtile tileid="171" wangid="0,1,0,4,0,4,0,1" />
   <wangtile tileid="172" wangid="0,1,0,4,0,4,0,2" />
   <wangtile tileid="173" wangid="0,1,0,4,0,4,0,3" />
   <wangtile tileid="174" wangid="0,1,0,4,0,4,0,4" />
   <wangtile tileid="175" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="176" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="177" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="178" wangid="0,2,0,1,0,1,0,4" />
   <wangtile tileid="179" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="180" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="181" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="182" wangid="0,2,0,1,0,2,0,4" />
   <wangtile tileid="183" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="184" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="185" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="186" wangid="0,2,0,1,0,3,0,4" />
   <wangtile tileid="187" wangid="0,2,0,1,0,4,0,1" />
   <wangtile tileid="188" wangid="0,2,0,1,0,4,0,2" />
   <wangtile tileid="189" wangid="0,2,0,1,0,4,0,3" />
   <wangtile tileid="190" wangid="0,2,0,1,0,4,0,4" />
   <wangtile tileid="191" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="192" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="193" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="194" wangid="0,2,0,2,0,1,0,4" />
   <wangtile tileid="195" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="196" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="197" wangid="0,2,0,2,0,2,0,4" />
   <wangtile tileid="198" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="199" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="200" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="201" wangid="0,2,0,2,0,3,0,4" />
   <wangtile tileid="202" wangid="0,2,0,2,0,4,0,1" />
   <wangtile tileid="203" wangid="0,2,0,2,0,4,0,2" />
   <wangtile tileid="204" wangid="0,2,0,2,0,4,0,3" />
   <wangtile tileid="205" wangid="0,2,0,2,0,4,0,4" />
   <wangtile tileid="206" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="207" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="208" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="209" wangid="0,2,0,3,0,1,0,4" />
   <wangtile tileid="210" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="211" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="212" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="213" wangid="0,2,0,3,0,2,0,4" />
   <wangtile tileid="214" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="215" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="216" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="217" wangid="0,2,0,3,0,3,0,4" />
   <wangtile tileid="218" wangid="0,2,0,3,0,4,0,1" />
   <wangtile tileid="219" wangid="0,2,0,3,0,4,0,2" />
   <wangtile tileid="220" wangid="0,2,0,3,0,4,0,3" />
   <wangtile tileid="221" wangid="0,2,0,3,0,4,0,4" />
   <wangtile tileid="222" wangid="0,2,0,4,0,1,0,1" />
   <wangtile tileid="223" wangid="0,2,0,4,0,1,0,2" />
   <wangtile tileid="224" wangid="0,2,0,4,0,1,0,3" />
   <wangtile tileid="225" wangid="0,2,0,4,0,1,0,4" />
   <wangtile tileid="226" wangid="0,2,0,4,0,2,0,1" />
   <wangtile tileid="227" wangid="0,2,0,4,0,2,0,2" />
   <wangtile tileid="228" wangid="0,2,0,4,0,2,0,3" />
   <wangtile tileid="229" wangid="0,2,0,4,0,2,0,4" />
   <wangtile tileid="230" wangid="0,2,0,4,0,3,0,1" />
   <wangtile tileid="231" wangid="0,2,0,4,0,3,0,2" />
   <wangtile tileid="232" wangid="0,2,0,4,0,3,0,3" />
   <wangtile tileid="233" wangid="0,2,0,4,0,3,0,4" />
   <wangtile tileid="234" wangid="0,2,0,4,0,4,0,1" />
   <wangtile tileid="235" wangid="0,2,0,4,0,4,0,2" />
   <wangtile tileid="236" wangid="0,2,0,4,0,4,0,3" />
   <wangtile tileid="237" wangid="0,2,0,4,0,4,0,4" />
   <wangtile tileid="238" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="239" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="240" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="241" wangid="0,3,0,1,0,1,0,4" />
   <wangtile tileid="242" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="243" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="244" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="245" wangid="0,3,0,1,0,2,0,4" />
   <wangtile tileid="246" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="247" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="248" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="249" wangid="0,3,0,1,0,3,0,4" />
   <wangtile tileid="250" wangid="0,3,0,1,0,4,0,1" />
   <wangtile tileid="251" wangid="0,3,0,1,0,4,0,2" />
   <wangtile tileid="252" wangid="0,3,0,1,0,4,0,3" />
   <wangtile tileid="253" wangid="0,3,0,1,0,4,0,4" />
   <wangtile tileid="254" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="255" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="256" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="257" wangid="0,3,0,2,0,1,0,4" />
   <wangtile tileid="258" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="259" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="260" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="261" wangid="0,3,0,2,0,2,0,4" />
   <wangtile tileid="262" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="263" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="264" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="265" wangid="0,3,0,2,0,3,0,4" />
   <wangtile tileid="266" wangid="0,3,0,2,0,4,0,1" />
   <wangtile tileid="267" wangid="0,3,0,2,0,4,0,2" />
   <wangtile tileid="268" wangid="0,3,0,2,0,4,0,3" />
   <wangtile tileid="269" wangid="0,3,0,2,0,4,0,4" />
   <wangtile tileid="270" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="271" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="272" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="273" wangid="0,3,0,3,0,1,0,4" />
   <wangtile tileid="274" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="275" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="276" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="277" wangid="0,3,0,3,0,2,0,4" />
   <wangtile tileid="278" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="279" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="280" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="281" wangid="0,3,0,3,0,4,0,1" />
   <wangtile tileid="282" wangid="0,3,0,3,0,4,0,2" />
   <wangtile tileid="283" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="284" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="285" wangid="0,3,0,4,0,1,0,1" />
   <wangtile tileid="286" wangid="0,3,0,4,0,1,0,2" />
   <wangtile tileid="287" wangid="0,3,0,4,0,1,0,3" />
   <wangtile tileid="288" wangid="0,3,0,4,0,1,0,4" />
   <wangtile tileid="289" wangid="0,3,0,4,0,2,0,1" />
   <wangtile tileid="290" wangid="0,3,0,4,0,2,0,2" />
   <wangtile tileid="291" wangid="0,3,0,4,0,2,0,3" />
   <wangtile tileid="292" wangid="0,3,0,4,0,2,0,4" />
   <wangtile tileid="293" wangid="0,3,0,4,0,3,0,1" />
   <wangtile tileid="294" wangid="0,3,0,4,0,3,0,2" />
   <wangtile tileid="295" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="296" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="297" wangid="0,3,0,4,0,4,0,1" />
   <wangtile tileid="298" wangid="0,3,0,4,0,4,0,2" />
   <wangtile tileid="299" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="300" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="301" wangid="0,4,0,1,0,1,0,1" />
   <wangtile tileid="302" wangid="0,4,0,1,0,1,0,2" />
   <wangtile tileid="303" wangid="0,4,0,1,0,1,0,3" />
   <wangtile tileid="304" wangid="0,4,0,1,0,1,0,4" />
   <wangtile tileid="305" wangid="0,4,0,1,0,2,0,1" />
   <wangtile tileid="306" wangid="0,4,0,1,0,2,0,2" />
   <wangtile tileid="307" wangid="0,4,0,1,0,2,0,3" />
   <wangtile tileid="308" wangid="0,4,0,1,0,2,0,4" />
   <wangtile tileid="309" wangid="0,4,0,1,0,3,0,1" />
   <wangtile tileid="310" wangid="0,4,0,1,0,3,0,2" />
   <wangtile tileid="311" wangid="0,4,0,1,0,3,0,3" />
   <wangtile tileid="312" wangid="0,4,0,1,0,3,0,4" />
   <wangtile tileid="313" wangid="0,4,0,1,0,4,0,1" />
   <wangtile tileid="314" wangid="0,4,0,1,0,4,0,2" />
   <wangtile tileid="315" wangid="0,4,0,1,0,4,0,3" />
   <wangtile tileid="316" wangid="0,4,0,1,0,4,0,4" />
   <wangtile tileid="317" wangid="0,4,0,2,0,1,0,1" />
   <wangtile tileid="318" wangid="0,4,0,2,0,1,0,2" />
   <wangtile tileid="319" wangid="0,4,0,2,0,1,0,3" />
   <wangtile tileid="320" wangid="0,4,0,2,0,1,0,4" />
   <wangtile tileid="321" wangid="0,4,0,2,0,2,0,1" />
   <wangtile tileid="322" wangid="0,4,0,2,0,2,0,2" />
   <wangtile tileid="323" wangid="0,4,0,2,0,2,0,3" />
   <wangtile tileid="324" wangid="0,4,0,2,0,2,0,4" />
   <wangtile tileid="325" wangid="0,4,0,2,0,3,0,1" />
   <wangtile tileid="326" wangid="0,4,0,2,0,3,0,2" />
   <wangtile tileid="327" wangid="0,4,0,2,0,3,0,3" />
   <wangtile tileid="328" wangid="0,4,0,2,0,3,0,4" />
   <wangtile tileid="329" wangid="0,4,0,2,0,4,0,1" />
   <wangtile tileid="330" wangid="0,4,0,2,0,4,0,2" />
   <wangtile tileid="331" wangid="0,4,0,2,0,4,0,3" />
   <wangtile tileid="332" wangid="0,4,0,2,0,4,0,4" />
   <wangtile tileid="333" wangid="0,4,0,3,0,1,0,1" />
   <wangtile tileid="334" wangid="0,4,0,3,0,1,0,2" />
   <wangtile tileid="335" wangid="0,4,0,3,0,1,0,3" />
   <wangtile tileid="336" wangid="0,4,0,3,0,1,0,4" />
   <wangtile tileid="337" wangid="0,4,0,3,0,2,0,1" />
   <wangtile tileid="338" wangid="0,4,0,3,0,2,0,2" />
   <wangtile tileid="339" wangid="0,4,0,3,0,2,0,3" />
   <wangtile tileid="340" wangid="0,4,0,3,0,2,0,4" />
   <wangtile tileid="341" wangid="0,4,0,3,0,3,0,1" />
   <wangtile tileid="342" wangid="0,4,0,3,0,3,0,2" />
   <wangtile tileid="343" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="344" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="345" wangid="0,4,0,3,0,4,0,1" />
   <wangtile tileid="346" wangid="0,4,0,3,0,4,0,2" />
   <wangtile tileid="347" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="348" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="349" wangid="0,4,0,4,0,1,0,1" />
   <wangtile tileid="350" wangid="0,4,0,4,0,1,0,2" />
   <wangtile tileid="351" wangid="0,4,0,4,0,1,0,3" />
   <wangtile tileid="352" wangid="0,4,0,4,0,1,0,4" />
   <wangtile tileid="353" wangid="0,4,0,4,0,2,0,1" />
   <wangtile tileid="354" wangid="0,4,0,4,0,2,0,2" />
   <wangtile tileid="355" wangid="0,4,0,4,0,2,0,3" />
   <wangtile tileid="356" wangid="0,4,0,4,0,2,0,4" />
   <wangtile tileid="357" wangid="0,4,0,4,0,3,0,1" />
   <wangtile tileid="358" wangid="0,4,0,4,0,3,0,2" />
   <wangtile tileid="359" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="360" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="361" wangid="0,4,0,4,0,4,0,1" />
   <wangtile tileid="362" wangid="0,4,0,4,0,4,0,2" />
   <wangtile tileid="363" wangid="0,4,0,4,0,4,0,3" />
  </wangset>
 </wangsets>
</tileset>