<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sw/style">
    <file>texture_view.css</file>
  </gresource>
</gresources>
