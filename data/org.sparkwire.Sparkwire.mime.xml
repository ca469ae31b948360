<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Other programs have a project.json too. With two types for one name the content decides,
       and the first of them stays where it says nothing. -->
  <mime-type type="application/json">
    <glob pattern="*project.json"/>
  </mime-type>
  <mime-type type="application/x-sparkwire-project">
    <comment>Sparkwire project</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.sparkwire.Sparkwire"/>
    <glob pattern="*project.json"/>
    <magic>
      <match type="string" offset="0:16" value='"format": '>
        <match type="string" offset="0:1024" value='"start_scene": '/>
      </match>
    </magic>
  </mime-type>
</mime-info>
