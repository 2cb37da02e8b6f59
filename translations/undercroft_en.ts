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
    <name>DonjonReader</name>
    <message numerus="yes">
        <source>%n locked door(s) had no key, and became doors tagged “locked”.</source>
        <translation>
            <numerusform>%n locked door had no key, and became a door tagged “locked”.</numerusform>
            <numerusform>%n locked doors had no key, and became doors tagged “locked”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>%n door(s) did not stand between two places, and became open floor.</source>
        <translation>
            <numerusform>%n door did not stand between two places, and became open floor.</numerusform>
            <numerusform>%n doors did not stand between two places, and became open floor.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message numerus="yes">
        <source>Only %n room(s) would fit. Make the map larger, or the rooms fewer or smaller.</source>
        <translation>
            <numerusform>Only %n room would fit. Make the map larger, or the rooms fewer or smaller.</numerusform>
            <numerusform>Only %n rooms would fit. Make the map larger, or the rooms fewer or smaller.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n lock(s) would fit, and the recipe asks for %1. Add rooms, or ask for fewer locks.</source>
        <translation>
            <numerusform>At most %n lock would fit, and the recipe asks for %1. Add rooms, or ask for fewer locks.</numerusform>
            <numerusform>At most %n locks would fit, and the recipe asks for %1. Add rooms, or ask for fewer locks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s) are pinned or in set pieces, but the recipe asks for only %1. Raise the room count, or unpin some.</source>
        <translation>
            <numerusform>%n room is pinned or in set pieces, but the recipe asks for only %1. Raise the room count, or unpin some.</numerusform>
            <numerusform>%n rooms are pinned or in set pieces, but the recipe asks for only %1. Raise the room count, or unpin some.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Generated %n room(s).</source>
        <translation>
            <numerusform>Generated %n room.</numerusform>
            <numerusform>Generated %n rooms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n room(s), with contents and hallways.</source>
        <translation>
            <numerusform>Kept %n room, with contents and hallways.</numerusform>
            <numerusform>Kept %n rooms, with contents and hallways.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message numerus="yes">
        <source>%1 and %n more room(s) cannot be reached.</source>
        <translation>
            <numerusform>%1 and %n more room cannot be reached.</numerusform>
            <numerusform>%1 and %n more rooms cannot be reached.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undercroft::Gallery</name>
    <message numerus="yes">
        <source>Of %L1 seeds, %n met every wish. The rest come nearest.</source>
        <translation>
            <numerusform>Of %L1 seeds, %n met every wish. The rest come nearest.</numerusform>
            <numerusform>Of %L1 seeds, %n met every wish. The rest come nearest.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undercroft::Inspector</name>
    <message numerus="yes">
        <source>%n thing(s)</source>
        <translation>
            <numerusform>%n thing</numerusform>
            <numerusform>%n things</numerusform>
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
    <name>undercroft::ProblemsPanel</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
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
    <message numerus="yes">
        <source>%1, %n problem(s)</source>
        <translation>
            <numerusform>%1, %n problem</numerusform>
            <numerusform>%1, %n problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undercroft::Workspace</name>
    <message numerus="yes">
        <source>Moved %n item(s) to the nearest free floor.</source>
        <translation>
            <numerusform>Moved %n item to the nearest free floor.</numerusform>
            <numerusform>Moved %n items to the nearest free floor.</numerusform>
        </translation>
    </message>
</context>
</TS>
