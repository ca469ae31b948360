<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sw/style">
    <file>graph_view.css</file>
  </gresource>
  <gresource prefix="/sw/ui">
    <file>graph_view.ui</file>
  </gresource>
</gresources>
