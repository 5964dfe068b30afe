<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-coregulon">
    <comment>Coregulon project</comment>
    <icon name="coregulon"/>
    <glob pattern="*.coregulon"/>
  </mime-type>
</mime-info>
