<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="12" tileheight="20" tilecount="3" columns="0" objectalignment="bottom">
 <tileoffset x="-2" y="1"/>
 <tile id="0"><image source="tree.png" width="12" height="20"/></tile>
 <tile id="4">
  <image source="flame.png" width="6" height="10"/>
  <objectgroup><object id="1" x="0" y="4" width="4" height="6"><ellipse/></object></objectgroup>
  <animation><frame tileid="4" duration="100"/><frame tileid="5" duration="200"/></animation>
 </tile>
 <tile id="5"><image source="smoke.png" width="4" height="7"/></tile>
</tileset>
