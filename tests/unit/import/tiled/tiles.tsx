<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" spacing="2" margin="1" tilecount="8" columns="4">
 <image source="tiles.png" trans="ff00ff" width="40" height="20"/>
 <tile id="0">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup>
 </tile>
 <tile id="1">
  <properties><property name="friction" type="float" value="0.1"/></properties>
  <objectgroup><object id="1" x="0" y="8"><polygon points="0,0 8,-8 8,0"/></object></objectgroup>
 </tile>
 <tile id="2" type="Crate">
  <properties><property name="weight" type="int" value="3"/></properties>
  <objectgroup><object id="1" x="8" y="4" width="4" height="8" rotation="90"/></objectgroup>
 </tile>
 <tile id="3">
  <animation><frame tileid="3" duration="250"/><frame tileid="7" duration="50"/></animation>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="Grass" color="#00ff00" tile="-1" probability="1"/>
   <wangcolor name="Sand" color="#ffff00" tile="-1" probability="1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
