<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sw/style">
    <file>help.css</file>
  </gresource>
  <gresource prefix="/sw/ui">
    <file>manual_window.ui</file>
  </gresource>
</gresources>
