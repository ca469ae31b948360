<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sparkwire.Sparkwire</id>
  <name>Sparkwire</name>
  <summary>Make 2D games without code</summary>
  <developer_name>The Sparkwire authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Sparkwire is a visual editor for 2D games. Lay out a scene, give objects colliders, wire their
      behavior as node graphs, press Play, and export the game for Linux, the web and Windows.
    </p>
    <ul>
      <li>Start from a platformer, a top-down shooter or a physics puzzle</li>
      <li>Watch and edit graphs while the game runs, and rewind it</li>
      <li>Use rigid bodies, joints and soft bodies</li>
      <li>Paint tilemaps, or import files of Tiled, LDtk and Aseprite</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.sparkwire.Sparkwire.desktop</launchable>
  <provides>
    <binary>sparkwire</binary>
    <mediatype>application/x-sparkwire-project</mediatype>
  </provides>
  <recommends>
    <control>keyboard</control>
    <control>pointing</control>
    <display_length compare="ge">720</display_length>
  </recommends>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-31"/>
  </releases>
</component>
