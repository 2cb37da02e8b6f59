<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.undercroft.Undercroft</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Undercroft</name>
  <summary>Draw, generate, check and play dungeons</summary>
  <description>
    <p>
      Undercroft is a level editor for dungeons. Hallways follow the rooms that you drag, regenerating keeps
      your hand work, and after each edit it proves that the level can be finished. Levels can be played in the
      editor, and exported for game engines, virtual tabletops and paper.
    </p>
  </description>
  <launchable type="desktop-id">undercroft.desktop</launchable>
  <provides>
    <binary>undercroft</binary>
    <binary>undercroft-cli</binary>
    <mediatype>application/x-undercroft-level</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
