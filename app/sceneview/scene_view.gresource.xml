<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sw/style">
    <file>scene_view.css</file>
  </gresource>
</gresources>
