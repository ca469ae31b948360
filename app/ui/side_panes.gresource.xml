<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sw/style">
    <file>side_panes.css</file>
  </gresource>
</gresources>
