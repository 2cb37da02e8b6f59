<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-undercroft-level">
    <comment>Undercroft level</comment>
    <comment xml:lang="de">Undercroft-Level</comment>
    <comment xml:lang="ru">Уровень Undercroft</comment>
    <sub-class-of type="application/json"/>
    <icon name="undercroft"/>
    <glob pattern="*.undercroft"/>
  </mime-type>
</mime-info>
