<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Commands</name>
    <message numerus="yes">
        <source>%n hallway(s) could not be routed.</source>
        <translation>
            <numerusform>%n hallway could not be routed.</numerusform>
            <numerusform>%n hallways could not be routed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n island(s) remain.</source>
        <translation>
            <numerusform>%n island remains.</numerusform>
            <numerusform>%n islands remain.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message numerus="yes">
        <source>%n room(s) are pinned, but the recipe asks for only %1. Raise the room count, or unpin some.</source>
        <translation>
            <numerusform>%n room is pinned, but the recipe asks for only %1. Raise the room count, or unpin some.</numerusform>
            <numerusform>%n rooms are pinned, but the recipe asks for only %1. Raise the room count, or unpin some.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WatabouReader</name>
    <message numerus="yes">
        <source>%n door(s) led nowhere, and became open floor.</source>
        <translation>
            <numerusform>%n door led nowhere, and became open floor.</numerusform>
            <numerusform>%n doors led nowhere, and became open floor.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undercroft::IslandsOverlay</name>
    <message numerus="yes">
        <source>%n island(s)</source>
        <translation>
            <numerusform>%n island</numerusform>
            <numerusform>%n islands</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undercroft::LevelCommands</name>
    <message numerus="yes">
        <source>Generated %n room(s).</source>
        <translation>
            <numerusform>Generated %n room.</numerusform>
            <numerusform>Generated %n rooms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n pinned room(s).</source>
        <translation>
            <numerusform>Kept %n pinned room.</numerusform>
            <numerusform>Kept %n pinned rooms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rerouted or added %n hallway(s).</source>
        <translation>
            <numerusform>Rerouted or added %n hallway.</numerusform>
            <numerusform>Rerouted or added %n hallways.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hallway(s) cannot be routed.</source>
        <translation>
            <numerusform>%n hallway cannot be routed.</numerusform>
            <numerusform>%n hallways cannot be routed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undercroft::PlayView</name>
    <message numerus="yes">
        <source>You found the way down in %n move(s). Esc returns to the editor.</source>
        <translation>
            <numerusform>You found the way down in %n move. Esc returns to the editor.</numerusform>
            <numerusform>You found the way down in %n moves. Esc returns to the editor.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undercroft::StatusLine</name>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n room</numerusform>
            <numerusform>%n rooms</numerusform>
        </translation>
    </message>
</context>
</TS>
