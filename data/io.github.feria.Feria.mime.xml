<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-feria-maze">
    <comment>Feria maze</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.maze"/>
  </mime-type>
  <mime-type type="text/x-feria-streets">
    <comment>Feria street map</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.streets"/>
  </mime-type>
</mime-info>
