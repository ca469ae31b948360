<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sw/style">
    <file>tile_view.css</file>
  </gresource>
</gresources>
