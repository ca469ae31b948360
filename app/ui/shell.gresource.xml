<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sw/style">
    <file>shell.css</file>
  </gresource>
  <gresource prefix="/sw/ui">
    <file>workspace.ui</file>
  </gresource>
</gresources>
