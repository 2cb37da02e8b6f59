<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>A level, or any file that can be imported.</source>
        <translation>Ein Level oder eine beliebige importierbare Datei.</translation>
    </message>
    <message>
        <source>The file to write. Its extension picks the format: %1.</source>
        <translation>Die Ausgabedatei. Ihre Endung bestimmt das Format: %1.</translation>
    </message>
    <message>
        <source>Export these cells, so that the origin stays put between exports.</source>
        <translation>Diese Felder exportieren, damit der Ursprung bei jedem Export gleich bleibt.</translation>
    </message>
    <message>
        <source>Whom a picture is for: %1.</source>
        <translation>Für wen ein Bild bestimmt ist: %1.</translation>
    </message>
    <message>
        <source>The theme of a picture: %1.</source>
        <translation>Das Design eines Bildes: %1.</translation>
    </message>
    <message>
        <source>Pixels a cell.</source>
        <translation>Pixel pro Feld.</translation>
    </message>
    <message>
        <source>Feet a cell.</source>
        <translation>Fuß pro Feld.</translation>
    </message>
    <message>
        <source>The paper of a PDF: %1.</source>
        <translation>Das Papierformat eines PDFs: %1.</translation>
    </message>
    <message>
        <source>Spread a PDF over pages, at one inch a cell.</source>
        <translation>Ein PDF auf mehrere Seiten verteilen, mit einem Zoll pro Feld.</translation>
    </message>
    <message>
        <source>Leave out the paper colour and the hatching.</source>
        <translation>Papierfarbe und Schraffur weglassen.</translation>
    </message>
    <message>
        <source>Take the recipe from this level, and keep what is pinned in it.</source>
        <translation>Das Rezept aus diesem Level übernehmen und alles darin Fixierte behalten.</translation>
    </message>
    <message>
        <source>The style of layout: %1.</source>
        <translation>Der Stil des Layouts: %1.</translation>
    </message>
    <message>
        <source>up to 2</source>
        <translation>bis zu 2</translation>
    </message>
    <message>
        <source>%1 From %2 to %3. Default: %4.</source>
        <translation>%1 Von %2 bis %3. Standard: %4.</translation>
    </message>
    <message>
        <source>Name the file to read.</source>
        <translation>Gib die Eingabedatei an.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>Name the file to write, with -o.</source>
        <translation>Gib die Ausgabedatei mit -o an.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>--frame takes x, y, width and height, such as -20,-10,64,48, not “%1”.</source>
        <translation>--frame erwartet x, y, Breite und Höhe, etwa -20,-10,64,48, nicht „%1“.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 erwartet einen der Werte %2, nicht „%3“.</translation>
    </message>
</context>
<context>
    <name>BotsPanel</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source> games</source>
        <translation> Partien</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Heat map of visits</source>
        <translation>Heatmap der Besuche</translation>
    </message>
    <message>
        <source>Heat map of deaths</source>
        <translation>Heatmap der Tode</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>Keine Heatmap</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Partien</translation>
    </message>
    <message>
        <source>Health over a game</source>
        <translation>Leben im Spielverlauf</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>akzeptiert</translation>
    </message>
    <message>
        <source>Print a line of JSON for each file, with a route.</source>
        <translation>Für jede Datei eine Zeile JSON mit einer Route ausgeben.</translation>
    </message>
    <message>
        <source>Make a complete level from a seed.</source>
        <translation>Ein vollständiges Level aus einem Seed generieren.</translation>
    </message>
    <message>
        <source>Reroute the hallways that no longer fit, and join the islands.</source>
        <translation>Nicht mehr passende Gänge neu verlegen und die Inseln verbinden.</translation>
    </message>
    <message>
        <source>Run the zones again.</source>
        <translation>Die Zonen neu füllen.</translation>
    </message>
    <message>
        <source>Prove that levels can be finished, and list their problems.</source>
        <translation>Beweisen, dass Levels lösbar sind, und ihre Probleme auflisten.</translation>
    </message>
    <message>
        <source>Play some moves, or let the bots play.</source>
        <translation>Einige Züge spielen oder die Bots spielen lassen.</translation>
    </message>
    <message>
        <source>Rank a range of seeds against wishes.</source>
        <translation>Eine Reihe von Seeds nach Wünschen bewerten.</translation>
    </message>
    <message>
        <source>Convert a level to another format, changing nothing.</source>
        <translation>Ein Level unverändert in ein anderes Format umwandeln.</translation>
    </message>
    <message>
        <source>Usage: undercroft-cli COMMAND [options]

Commands:
</source>
        <translation>Aufruf: undercroft-cli COMMAND [Optionen]

Befehle:
</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>See “undercroft-cli %1 --help”.</source>
        <translation>Siehe „undercroft-cli %1 --help“.</translation>
    </message>
    <message numerus="yes">
        <source>%n hallway(s) could not be routed.</source>
        <translation>
            <numerusform>%n Gang konnte nicht verlegt werden.</numerusform>
            <numerusform>%n Gänge konnten nicht verlegt werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n island(s) remain.</source>
        <translation>
            <numerusform>%n Insel bleibt übrig.</numerusform>
            <numerusform>%n Inseln bleiben übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reroll every zone with this seed. Without it, each keeps its own.</source>
        <translation>Jede Zone mit diesem Seed neu würfeln. Sonst behält jede ihren eigenen.</translation>
    </message>
    <message>
        <source>A wish is like solution=150..200 or loops=3.., not “%1”. The measures are: %2.</source>
        <translation>Ein Wunsch hat die Form solution=150..200 oder loops=3.., nicht „%1“. Die Kennzahlen sind: %2.</translation>
    </message>
    <message>
        <source>Make C levels, from seeds S, S+1 and so on. OUT must contain {seed}.</source>
        <translation>C Levels aus den Seeds S, S+1 usw. generieren. OUT muss {seed} enthalten.</translation>
    </message>
    <message>
        <source>Replace OUT even if it holds hand work.</source>
        <translation>OUT auch dann ersetzen, wenn es Handarbeit enthält.</translation>
    </message>
    <message>
        <source>With --count, the name of the output must contain {seed}.</source>
        <translation>Mit --count muss der Name der Ausgabedatei {seed} enthalten.</translation>
    </message>
    <message>
        <source>%1 holds hand work. Use --from to keep it, or --force to replace it.</source>
        <translation>%1 enthält Handarbeit. Behalte sie mit --from oder ersetze sie mit --force.</translation>
    </message>
    <message>
        <source>Try seeds S to S+C-1. Default: 1000.</source>
        <translation>Die Seeds S bis S+C-1 ausprobieren. Standard: 1000.</translation>
    </message>
    <message>
        <source>Such as solution=150..200, loops=3.. or size=..900. It may be repeated. The measures are: %1.</source>
        <translation>Etwa solution=150..200, loops=3.. oder size=..900. Mehrfach möglich. Die Kennzahlen sind: %1.</translation>
    </message>
    <message>
        <source>How many seeds to list. Default: 10.</source>
        <translation>Wie viele Seeds aufgelistet werden. Standard: 10.</translation>
    </message>
    <message>
        <source>Default: one for each core. The output does not depend on it.</source>
        <translation>Standard: einer pro Kern. Die Ausgabe hängt nicht davon ab.</translation>
    </message>
    <message>
        <source>Print a line of JSON for each seed.</source>
        <translation>Für jeden Seed eine Zeile JSON ausgeben.</translation>
    </message>
    <message>
        <source>A move is n, e, s or w, or a full stop to wait, not “%1”.</source>
        <translation>Ein Zug ist n, e, s oder w oder ein Punkt zum Warten, nicht „%1“.</translation>
    </message>
    <message>
        <source>A string of n, e, s and w. A full stop waits a turn.</source>
        <translation>Eine Folge aus n, e, s und w. Ein Punkt setzt einen Zug aus.</translation>
    </message>
    <message>
        <source>Play with no monsters and no damage.</source>
        <translation>Ohne Monster und ohne Schaden spielen.</translation>
    </message>
    <message>
        <source>Let the bots play N games, and report on those instead.</source>
        <translation>Stattdessen die Bots N Partien spielen lassen und darüber berichten.</translation>
    </message>
    <message>
        <source>For the dice. Default: the level&apos;s own seed.</source>
        <translation>Für die Würfel. Standard: der Seed des Levels.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>Give either --moves, with or without --peaceful, or --bots.</source>
        <translation>Gib entweder --moves (mit oder ohne --peaceful) oder --bots an.</translation>
    </message>
    <message>
        <source>At %1, %2.</source>
        <translation>Position: %1, %2.</translation>
    </message>
    <message>
        <source>
“undercroft-cli COMMAND --help” lists a command&apos;s options.
Exit status: 0 if all is well, 1 if check finds errors, 2 for bad usage, settings
that no level can meet, or a file that cannot be read or written.</source>
        <translation>
„undercroft-cli COMMAND --help“ listet die Optionen eines Befehls auf.
Exit-Status: 0, wenn alles stimmt, 1, wenn check Fehler findet, 2 bei falschem
Aufruf, unerfüllbaren Einstellungen oder einer nicht les- oder schreibbaren Datei.</translation>
    </message>
    <message>
        <source>A number or a word. The same seed gives the same level. Random if not given.</source>
        <translation>Eine Zahl oder ein Wort. Derselbe Seed ergibt dasselbe Level. Ohne Angabe zufällig.</translation>
    </message>
    <message>
        <source>The first seed to try. Default: 1.</source>
        <translation>Der erste Seed, der versucht wird. Vorgabe: 1.</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
</context>
<context>
    <name>DonjonReader</name>
    <message numerus="yes">
        <source>%n locked door(s) had no key, and became doors tagged “locked”.</source>
        <translation>
            <numerusform>%n verschlossene Tür hatte keinen Schlüssel und wurde zu einer Tür mit dem Tag „locked“.</numerusform>
            <numerusform>%n verschlossene Türen hatten keinen Schlüssel und wurden zu Türen mit dem Tag „locked“.</numerusform>
        </translation>
    </message>
    <message>
        <source>there are more than %L1 cells</source>
        <translation>es sind mehr als %L1 Felder</translation>
    </message>
    <message>
        <source>Wandering monsters:</source>
        <translation>Streunende Monster:</translation>
    </message>
</context>
<context>
    <name>DoorTool</name>
    <message>
        <source>Click a hallway or a door. Click a one-way door again to turn it round.</source>
        <translation>Klicke auf einen Gang oder eine Tür. Ein weiterer Klick auf eine Einwegtür dreht sie um.</translation>
    </message>
    <message>
        <source>Click a hallway, a door, or the wall between two rooms.</source>
        <translation>Klicke auf einen Gang, eine Tür oder die Wand zwischen zwei Räumen.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Platzieren: %1</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Part of the level lies outside the frame, and was cut off.</source>
        <translation>Ein Teil des Levels liegt außerhalb des Rahmens und wurde abgeschnitten.</translation>
    </message>
    <message>
        <source>the level spans %1 by %2 cells, and this format can hold at most %L3. Export a smaller frame</source>
        <translation>das Level misst %1 × %2 Felder, und dieses Format fasst höchstens %L3. Exportiere einen kleineren Rahmen</translation>
    </message>
    <message>
        <source>Zones were left out. The items that they placed are there.</source>
        <translation>Zonen wurden weggelassen. Die von ihnen platzierten Objekte sind enthalten.</translation>
    </message>
    <message>
        <source>Broken hallways and their doors were left out.</source>
        <translation>Unterbrochene Gänge und ihre Türen wurden weggelassen.</translation>
    </message>
    <message>
        <source>Rooms and terrain are entities the size of their bounds. The grid has the exact floor.</source>
        <translation>Räume und Gelände sind Entitäten in der Größe ihres umgebenden Rechtecks. Den genauen Boden enthält das Raster.</translation>
    </message>
    <message>
        <source>the level is too large for a picture at any scale. Export a smaller frame</source>
        <translation>das Level ist in jedem Maßstab zu groß für ein Bild. Exportiere einen kleineren Rahmen</translation>
    </message>
    <message>
        <source>at %1 pixels a cell the picture is too large for this format. At %2 it would fit</source>
        <translation>bei %1 Pixeln pro Feld ist das Bild zu groß für dieses Format. Bei %2 würde es passen</translation>
    </message>
    <message>
        <source>A text map has only cells: locks, one-way doors, what chests hold, zones, names and notes were left out.</source>
        <translation>Eine Textkarte kennt nur Felder: Schlösser, Einwegtüren, Truheninhalte, Zonen, Namen und Notizen wurden weggelassen.</translation>
    </message>
    <message>
        <source>To be set by hand, in column %1 and row %2: %3.</source>
        <translation>Von Hand einzustellen, in Spalte %1 und Zeile %2: %3.</translation>
    </message>
    <message>
        <source>Monsters, traps and what chests hold were left out.</source>
        <translation>Monster, Fallen und Truheninhalte wurden weggelassen.</translation>
    </message>
    <message>
        <source>A secret door is a cell of rock, with a sight wall on each side.</source>
        <translation>Eine Geheimtür ist ein Feld Fels mit einer Sichtwand auf jeder Seite.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>it is larger than %1 MB</source>
        <translation>die Datei ist größer als %1 MB</translation>
    </message>
    <message>
        <source>it is not UTF-8 or UTF-16 text</source>
        <translation>die Datei ist kein Text in UTF-8 oder UTF-16</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>The library %1 is missing.</source>
        <translation>Die Bibliothek %1 fehlt.</translation>
    </message>
    <message>
        <source>it is not an Undercroft level, a One Page Dungeon, a donjon dungeon or a text map</source>
        <translation>die Datei ist weder ein Undercroft-Level noch ein One Page Dungeon, ein donjon-Dungeon oder eine Textkarte</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>Undercroft level</source>
        <translation>Undercroft-Level</translation>
    </message>
    <message>
        <source>JSON export</source>
        <translation>JSON-Export</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled-Karte</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk-Projekt</translation>
    </message>
    <message>
        <source>Universal VTT</source>
        <translation>Universal VTT</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG-Bild</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Text map</source>
        <translation>Textkarte</translation>
    </message>
    <message>
        <source>Cannot write %1: its name must end in one of %2</source>
        <translation>%1 kann nicht geschrieben werden: Der Name braucht eine der Endungen %2</translation>
    </message>
    <message>
        <source>it has more than %L1 rooms</source>
        <translation>die Datei hat mehr als %L1 Räume</translation>
    </message>
    <message>
        <source>it has more than %L1 cells of floor</source>
        <translation>die Datei hat mehr als %L1 Bodenfelder</translation>
    </message>
    <message>
        <source>its floor is spread over more than %L1 cells</source>
        <translation>der Boden verteilt sich über mehr als %L1 Felder</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Seed Gallery</source>
        <translation>Seed-Galerie</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Other Seeds</source>
        <translation>Andere Seeds</translation>
    </message>
</context>
<context>
    <name>GeneratorPanel</name>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>A number or a word. The same seed gives the same level.</source>
        <translation>Eine Zahl oder ein Wort. Derselbe Seed ergibt dasselbe Level.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Neu generieren</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Generierung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Set Pieces</source>
        <translation>Bausteine</translation>
    </message>
</context>
<context>
    <name>HallwayTool</name>
    <message>
        <source>Drag from one room to another to join them, or onto a hallway to make a junction.</source>
        <translation>Ziehe von einem Raum zum anderen, um sie zu verbinden, oder auf einen Gang, um eine Abzweigung anzulegen.</translation>
    </message>
    <message>
        <source>Begin in a room or on a hallway.</source>
        <translation>Beginne in einem Raum oder auf einem Gang.</translation>
    </message>
    <message>
        <source>Draw Hallway</source>
        <translation>Gang zeichnen</translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>Health %1 of %2</source>
        <translation>Leben %1 von %2</translation>
    </message>
    <message>
        <source>Damage %1–%2</source>
        <translation>Schaden %1–%2</translation>
    </message>
    <message>
        <source>Sight %1</source>
        <translation>Sichtweite %1</translation>
    </message>
    <message>
        <source>Poisonous</source>
        <translation>Giftig</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Depth %1, turn %2</source>
        <translation>Tiefe %1, Zug %2</translation>
    </message>
    <message>
        <source>You found the way down</source>
        <translation>Du hast den Abstieg gefunden</translation>
    </message>
    <message>
        <source>You died</source>
        <translation>Du bist gestorben</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>%n door(s) did not stand between two places, and became open floor.</source>
        <translation>
            <numerusform>%n Tür stand nicht zwischen zwei Orten und wurde zu freiem Boden.</numerusform>
            <numerusform>%n Türen standen nicht zwischen zwei Orten und wurden zu freiem Boden.</numerusform>
        </translation>
    </message>
    <message>
        <source>it has no floor</source>
        <translation>es gibt keinen Boden</translation>
    </message>
    <message>
        <source>It had no start, so one was added.</source>
        <translation>Ein Start fehlte und wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>It had no way down, so one was added.</source>
        <translation>Ein Abstieg fehlte und wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>The gate has no key within reach, so it was left unlocked.</source>
        <translation>Für das Tor ist kein Schlüssel erreichbar, daher bleibt es unverschlossen.</translation>
    </message>
    <message>
        <source>The gate has several keyholes. The farthest key opens it.</source>
        <translation>Das Tor hat mehrere Schlüssellöcher. Der entfernteste Schlüssel öffnet es.</translation>
    </message>
    <message>
        <source>Bars that lead round the gate now open only from inside.</source>
        <translation>Gitter, die am Tor vorbeiführen, öffnen sich jetzt nur von innen.</translation>
    </message>
</context>
<context>
    <name>ItemTool</name>
    <message>
        <source>Click where the %1 goes. Esc leaves it for later.</source>
        <translation>Klicke auf die Stelle für den Schlüssel (%1). Esc verschiebt das auf später.</translation>
    </message>
    <message>
        <source>%1: click to place one, or drag to place many.</source>
        <translation>%1: Klicken platziert ein Objekt, Ziehen mehrere.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Platzieren: %1</translation>
    </message>
    <message>
        <source>%1: click to place it.</source>
        <translation>%1: zum Platzieren klicken.</translation>
    </message>
</context>
<context>
    <name>JsonNode</name>
    <message>
        <source>this is not valid JSON, near “%1”</source>
        <translation>ungültiges JSON bei „%1“</translation>
    </message>
    <message>
        <source>there are git conflict marks; finish the merge first</source>
        <translation>es gibt Git-Konfliktmarkierungen; schließe zuerst den Merge ab</translation>
    </message>
    <message>
        <source>lists and objects are nested more than %1 deep</source>
        <translation>Listen und Objekte sind tiefer als %1 Stufen verschachtelt</translation>
    </message>
    <message>
        <source>the file ends too soon</source>
        <translation>die Datei endet zu früh</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>the list is too short</source>
        <translation>die Liste ist zu kurz</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>[x, y]</source>
        <translation>[x, y]</translation>
    </message>
    <message>
        <source>[x, y, width, height]</source>
        <translation>[x, y, Breite, Höhe]</translation>
    </message>
    <message>
        <source>it reaches past ±%1</source>
        <translation>das Rechteck reicht über ±%1 hinaus</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>erwartet: %1; gefunden: %2</translation>
    </message>
    <message>
        <source>expected a colour, such as “#c0392b”</source>
        <translation>erwartet: eine Farbe wie „#c0392b“</translation>
    </message>
    <message>
        <source>expected a percentage from 0 to 100</source>
        <translation>erwartet: ein Prozentwert von 0 bis 100</translation>
    </message>
</context>
<context>
    <name>KindsDialog</name>
    <message>
        <source>Kinds of Item</source>
        <translation>Objektarten</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>New from This…</source>
        <translation>Neu aus dieser…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Farbe…</translation>
    </message>
    <message>
        <source>Image…</source>
        <translation>Bild…</translation>
    </message>
    <message>
        <source>Choose Library…</source>
        <translation>Bibliothek wählen…</translation>
    </message>
    <message>
        <source>Stop Using It</source>
        <translation>Nicht mehr nutzen</translation>
    </message>
</context>
<context>
    <name>LevelReader</name>
    <message>
        <source>it has format version %1, and this Undercroft reads only up to version %2</source>
        <translation>die Datei hat Formatversion %1, und dieses Undercroft liest nur bis Version %2</translation>
    </message>
    <message>
        <source>a level can have at most %1 rooms</source>
        <translation>ein Level kann höchstens %1 Räume haben</translation>
    </message>
    <message>
        <source>“%1” was listed twice, and is now there once.</source>
        <translation>„%1“ war doppelt aufgeführt und ist jetzt nur noch einmal vorhanden.</translation>
    </message>
    <message>
        <source>The id “%1” was used twice. The second is now “%2”.</source>
        <translation>Die ID „%1“ wurde doppelt verwendet. Die zweite lautet jetzt „%2“.</translation>
    </message>
    <message>
        <source>a room needs at least one rectangle</source>
        <translation>ein Raum braucht mindestens ein Rechteck</translation>
    </message>
    <message>
        <source>Hallway “%1” has no floor and leads to a room that is missing, so it was left out.</source>
        <translation>Gang „%1“ hat keinen Boden und führt zu einem fehlenden Raum, daher wurde er weggelassen.</translation>
    </message>
    <message>
        <source>Hallway “%1” leads to a room that is missing. Its floor is now a corridor.</source>
        <translation>Gang „%1“ führt zu einem fehlenden Raum. Sein Boden ist jetzt ein Korridor.</translation>
    </message>
    <message>
        <source>Hallway “%1” named a room that is missing. It now leads to %2.</source>
        <translation>Gang „%1“ verwies auf einen fehlenden Raum. Sein Ziel ist jetzt: %2.</translation>
    </message>
    <message>
        <source>expected [1, 0], [-1, 0], [0, 1] or [0, -1]</source>
        <translation>erwartet: [1, 0], [-1, 0], [0, 1] oder [0, -1]</translation>
    </message>
    <message>
        <source>Door “%1” stands on no hallway, so it was left out.</source>
        <translation>Tür „%1“ steht auf keinem Gang und wurde daher weggelassen.</translation>
    </message>
    <message>
        <source>Door “%1” named a hallway that is missing. It now belongs to the one under it.</source>
        <translation>Tür „%1“ verwies auf einen fehlenden Gang. Sie gehört jetzt zu dem Gang, auf dem sie steht.</translation>
    </message>
    <message>
        <source>Item “%1” named a zone that is missing. It is now one of your own.</source>
        <translation>Objekt „%1“ verwies auf eine fehlende Zone. Es gilt jetzt als von Hand platziert.</translation>
    </message>
</context>
<context>
    <name>LibraryFile</name>
    <message>
        <source>Cannot read the library %1: %2</source>
        <translation>Die Bibliothek %1 kann nicht gelesen werden: %2</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>A&amp;nordnen</translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation>&amp;Ausrichten</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>I&amp;slands</source>
        <translation>&amp;Inseln</translation>
    </message>
    <message>
        <source>P&amp;roof</source>
        <translation>&amp;Beweis</translation>
    </message>
    <message>
        <source>Pan&amp;els</source>
        <translation>B&amp;ereiche</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>There is no style called “%1”. The styles are: %2.</source>
        <translation>Es gibt keinen Stil namens „%1“. Die Stile sind: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n room(s) would fit. Make the map larger, or the rooms fewer or smaller.</source>
        <translation>
            <numerusform>Es passt nur %n Raum. Vergrößere die Karte oder wähle weniger oder kleinere Räume.</numerusform>
            <numerusform>Es passen nur %n Räume. Vergrößere die Karte oder wähle weniger oder kleinere Räume.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n lock(s) would fit, and the recipe asks for %1. Add rooms, or ask for fewer locks.</source>
        <translation>
            <numerusform>Es passt höchstens %n Schloss, aber das Rezept verlangt %1. Füge Räume hinzu oder wähle weniger Schlösser.</numerusform>
            <numerusform>Es passen höchstens %n Schlösser, aber das Rezept verlangt %1. Füge Räume hinzu oder wähle weniger Schlösser.</numerusform>
        </translation>
    </message>
    <message>
        <source>So many rooms of that size would be more than %L1 cells of floor.</source>
        <translation>So viele Räume dieser Größe ergäben mehr als %L1 Bodenfelder.</translation>
    </message>
    <message>
        <source>The smallest side of a room, %1, is greater than the largest, %2.</source>
        <translation>Die kleinste Raumseite (%1) ist größer als die größte (%2).</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s) are pinned or in set pieces, but the recipe asks for only %1. Raise the room count, or unpin some.</source>
        <translation>
            <numerusform>%n Raum ist fixiert oder Teil von Bausteinen, aber das Rezept verlangt nur %1. Erhöhe die Raumzahl oder löse Fixierungen.</numerusform>
            <numerusform>%n Räume sind fixiert oder Teil von Bausteinen, aber das Rezept verlangt nur %1. Erhöhe die Raumzahl oder löse Fixierungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You take the %1.</source>
        <translation>Du nimmst: %1.</translation>
    </message>
    <message>
        <source>The %1 opens the door.</source>
        <translation>Die Tür öffnet sich (%1).</translation>
    </message>
    <message>
        <source>You find a secret door.</source>
        <translation>Du findest eine Geheimtür.</translation>
    </message>
    <message>
        <source>The chest opens.</source>
        <translation>Die Truhe öffnet sich.</translation>
    </message>
    <message>
        <source>The way down is locked. It needs the %1.</source>
        <translation>Der Abstieg ist verschlossen. Benötigt: %1.</translation>
    </message>
    <message>
        <source>You found the way down.</source>
        <translation>Du hast den Abstieg gefunden.</translation>
    </message>
    <message>
        <source>The door is locked. It needs the %1.</source>
        <translation>Die Tür ist verschlossen. Benötigt: %1.</translation>
    </message>
    <message>
        <source>The door does not open from this side.</source>
        <translation>Die Tür lässt sich von dieser Seite nicht öffnen.</translation>
    </message>
    <message numerus="yes">
        <source>Generated %n room(s).</source>
        <translation>
            <numerusform>%n Raum generiert.</numerusform>
            <numerusform>%n Räume generiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n room(s), with contents and hallways.</source>
        <translation>
            <numerusform>%n Raum samt Inhalt und Gängen behalten.</numerusform>
            <numerusform>%n Räume samt Inhalt und Gängen behalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no space for that here.</source>
        <translation>Dafür ist hier kein Platz.</translation>
    </message>
    <message>
        <source>The room would be too small for what it holds.</source>
        <translation>Der Raum wäre zu klein für seinen Inhalt.</translation>
    </message>
    <message>
        <source>That would leave nothing of it.</source>
        <translation>Davon bliebe nichts übrig.</translation>
    </message>
    <message>
        <source>A level can have at most %L1 cells of floor.</source>
        <translation>Ein Level kann höchstens %L1 Bodenfelder haben.</translation>
    </message>
    <message>
        <source>Rooms can be merged only if they are adjacent or joined by a hallway.</source>
        <translation>Räume lassen sich nur verschmelzen, wenn sie benachbart oder durch einen Gang verbunden sind.</translation>
    </message>
    <message>
        <source>No hallway can be led that way.</source>
        <translation>Dort lässt sich kein Gang verlegen.</translation>
    </message>
    <message>
        <source>A door goes on a hallway, or in the wall between two rooms.</source>
        <translation>Eine Tür gehört auf einen Gang oder in die Wand zwischen zwei Räumen.</translation>
    </message>
    <message>
        <source>An item has to be on the floor.</source>
        <translation>Ein Objekt muss auf dem Boden stehen.</translation>
    </message>
    <message>
        <source>That cell is taken. Only a chest can hold another item.</source>
        <translation>Dieses Feld ist belegt. Nur eine Truhe kann ein weiteres Objekt aufnehmen.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <translation>Nichts ist ausgewählt.</translation>
    </message>
    <message>
        <source>Slain: %1.</source>
        <translation>Besiegt: %1.</translation>
    </message>
    <message>
        <source>%1: you lose %2 health.</source>
        <translation>%1: Du verlierst %2 Leben.</translation>
    </message>
    <message>
        <source>%1: you are poisoned.</source>
        <translation>%1: Du wirst vergiftet.</translation>
    </message>
    <message>
        <source>The poison costs you %1 health.</source>
        <translation>Das Gift kostet dich %1 Leben.</translation>
    </message>
    <message>
        <source>You regain %1 health.</source>
        <translation>Du erhältst %1 Leben zurück.</translation>
    </message>
    <message>
        <source>You find %1 gold.</source>
        <translation>Du findest %1 Gold.</translation>
    </message>
    <message>
        <source>You die.</source>
        <translation>Du stirbst.</translation>
    </message>
    <message>
        <source>Turns: %1. Health: %2. Damage taken: %3. Gold: %4. Monsters slain: %5.</source>
        <translation>Züge: %1. Leben: %2. Erlittener Schaden: %3. Gold: %4. Besiegte Monster: %5.</translation>
    </message>
    <message>
        <source>Every room was visited.</source>
        <translation>Jeder Raum wurde besucht.</translation>
    </message>
    <message>
        <source>Never visited: %1.</source>
        <translation>Nie besucht: %1.</translation>
    </message>
    <message>
        <source>The level cannot be played, because it has no start on open floor.</source>
        <translation>Das Level ist nicht spielbar, weil es keinen Start auf freiem Boden hat.</translation>
    </message>
    <message>
        <source>%1 loses %2 health.</source>
        <translation>%1 verliert %2 Gesundheit.</translation>
    </message>
    <message>
        <source>won %L1%; mean turns %L2, damage %L3</source>
        <translation>%L1 % gewonnen; im Mittel Züge %L2, Schaden %L3</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>A level has only one start. Drag it to where you want it.</source>
        <translation>Ein Level hat nur einen Start. Zieh ihn an die gewünschte Stelle.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Room %1</source>
        <translation>Raum %1</translation>
    </message>
    <message>
        <source>Corridor at %1, %2</source>
        <translation>Korridor bei %1, %2</translation>
    </message>
    <message>
        <source>Room at %1, %2</source>
        <translation>Raum bei %1, %2</translation>
    </message>
    <message>
        <source>Hallway %1 – %2</source>
        <translation>Gang %1 – %2</translation>
    </message>
    <message>
        <source>Locked door (%1)</source>
        <translation>Verschlossene Tür (%1)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 in every room</source>
        <translation>%1 in jedem Raum</translation>
    </message>
    <message>
        <source>%1 in every hallway</source>
        <translation>%1 in jedem Gang</translation>
    </message>
    <message>
        <source>%1 in rooms tagged %2</source>
        <translation>%1 in Räumen mit dem Tag %2</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 a room</source>
        <translation>%1 pro Raum</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>überall</translation>
    </message>
    <message>
        <source>open floor</source>
        <translation>freier Boden</translation>
    </message>
    <message>
        <source>against a wall</source>
        <translation>an einer Wand</translation>
    </message>
    <message>
        <source>in a corner</source>
        <translation>in einer Ecke</translation>
    </message>
    <message>
        <source>in a dead end</source>
        <translation>in einer Sackgasse</translation>
    </message>
    <message>
        <source>in a hallway</source>
        <translation>in einem Gang</translation>
    </message>
    <message>
        <source>across a hallway</source>
        <translation>quer im Gang</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösungsweg</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Rückwege</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Rusher</source>
        <translation>Draufgänger</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Entdecker</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Vorsichtiger</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>the hallway between %1 and %2</source>
        <translation>Gang %1 – %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Way down</source>
        <translation>Abstieg</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Heilung</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Stacheln</translation>
    </message>
    <message>
        <source>Rat</source>
        <translation>Ratte</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Fledermaus</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Schleim</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Spinne</translation>
    </message>
    <message>
        <source>Goblin</source>
        <translation>Goblin</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Pfeiler</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Fackel</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Fass</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Geröll</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Pilze</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Torbogen</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Geheimtür</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Verschlossene Tür</translation>
    </message>
    <message>
        <source>One-way door</source>
        <translation>Einwegtür</translation>
    </message>
    <message>
        <source>red key</source>
        <translation>roter Schlüssel</translation>
    </message>
    <message>
        <source>green key</source>
        <translation>grüner Schlüssel</translation>
    </message>
    <message>
        <source>blue key</source>
        <translation>blauer Schlüssel</translation>
    </message>
    <message>
        <source>yellow key</source>
        <translation>gelber Schlüssel</translation>
    </message>
    <message>
        <source>purple key</source>
        <translation>violetter Schlüssel</translation>
    </message>
    <message>
        <source>orange key</source>
        <translation>oranger Schlüssel</translation>
    </message>
    <message>
        <source>small key</source>
        <translation>kleiner Schlüssel</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>“%1” key</source>
        <translation>Schlüssel „%1“</translation>
    </message>
    <message>
        <source>The Usual</source>
        <translation>Das Übliche</translation>
    </message>
    <message>
        <source>One-Shot</source>
        <translation>One-Shot</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation>Katakomben</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>Alte Schule</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Bergfried</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Great Halls</source>
        <translation>Große Hallen</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Verstreut</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>Cyclic</source>
        <translation>Zyklisch</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Smallest side</source>
        <translation>Kleinste Seite</translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation>Größte Seite</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Max gap</source>
        <translation>Max. Abstand</translation>
    </message>
    <message>
        <source>Hallway width</source>
        <translation>Gangbreite</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Schlösser</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Round rooms</source>
        <translation>Runde Räume</translation>
    </message>
    <message>
        <source>L, T and cross</source>
        <translation>L, T und Kreuz</translation>
    </message>
    <message>
        <source>Secret doors</source>
        <translation>Geheimtüren</translation>
    </message>
    <message>
        <source>Map width</source>
        <translation>Kartenbreite</translation>
    </message>
    <message>
        <source>Map height</source>
        <translation>Kartenhöhe</translation>
    </message>
    <message>
        <source>How many rooms the level has.</source>
        <translation>Wie viele Räume das Level hat.</translation>
    </message>
    <message>
        <source>The shortest side of a room, in cells.</source>
        <translation>Die kürzeste Seite eines Raums, in Feldern.</translation>
    </message>
    <message>
        <source>The longest side of a room, in cells.</source>
        <translation>Die längste Seite eines Raums, in Feldern.</translation>
    </message>
    <message>
        <source>How tightly rooms are packed.</source>
        <translation>Wie dicht die Räume beieinanderliegen.</translation>
    </message>
    <message>
        <source>Extra hallways for each hundred rooms.</source>
        <translation>Zusätzliche Gänge pro hundert Räume.</translation>
    </message>
    <message>
        <source>How many cells apart two rooms can be and still count as adjacent.</source>
        <translation>Bis zu wie vielen Feldern Abstand zwei Räume als benachbart gelten.</translation>
    </message>
    <message>
        <source>The width of hallways, in cells.</source>
        <translation>Die Breite der Gänge, in Feldern.</translation>
    </message>
    <message>
        <source>How many differently named locks there are.</source>
        <translation>Wie viele verschieden benannte Schlösser es gibt.</translation>
    </message>
    <message>
        <source>Which floor of the dungeon this is. Deeper floors are harder.</source>
        <translation>Welche Etage des Dungeons dies ist. Tiefere Etagen sind schwerer.</translation>
    </message>
    <message>
        <source>The percentage of rooms that are round or octagonal.</source>
        <translation>Der Anteil runder oder achteckiger Räume, in Prozent.</translation>
    </message>
    <message>
        <source>The percentage of rooms that are L, T or cross shaped.</source>
        <translation>Der Anteil L-, T- oder kreuzförmiger Räume, in Prozent.</translation>
    </message>
    <message>
        <source>The percentage of dead ends that loops leave alone.</source>
        <translation>Der Anteil der Sackgassen, die von Schleifen unberührt bleiben, in Prozent.</translation>
    </message>
    <message>
        <source>The percentage of dead ends and loops that get a secret door.</source>
        <translation>Der Anteil der Sackgassen und Schleifen mit Geheimtür, in Prozent.</translation>
    </message>
    <message>
        <source>The most cells across, or 0 for any.</source>
        <translation>Die größte Breite in Feldern, oder 0 für beliebig.</translation>
    </message>
    <message>
        <source>The most cells down, or 0 for any.</source>
        <translation>Die größte Höhe in Feldern, oder 0 für beliebig.</translation>
    </message>
    <message>
        <source>Treasure rooms</source>
        <translation>Schatzkammern</translation>
    </message>
    <message>
        <source>The last room</source>
        <translation>Der letzte Raum</translation>
    </message>
    <message>
        <source>Dangerous rooms</source>
        <translation>Gefährliche Räume</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>Hallway traps</source>
        <translation>Fallen in Gängen</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>Dekor</translation>
    </message>
</context>
<context>
    <name>PdfPages</name>
    <message>
        <source>One square is %1 feet.</source>
        <translation>Ein Feld entspricht %1 Fuß.</translation>
    </message>
    <message>
        <source>at one inch a cell it would take more than %1 pages. Export a smaller frame, or fit it on one page</source>
        <translation>bei einem Zoll pro Feld wären es mehr als %1 Seiten. Exportiere einen kleineren Rahmen oder passe alles auf eine Seite ein</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>Sound</source>
        <translation>Immer lösbar</translation>
    </message>
    <message>
        <source>Can get stuck</source>
        <translation>Festsitzen möglich</translation>
    </message>
    <message>
        <source>Unwinnable</source>
        <translation>Unlösbar</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>No floor leads from the start to the way down in %1.</source>
        <translation>Vom Start führt kein Boden zum Abstieg (%1).</translation>
    </message>
    <message>
        <source>The lock in %1 needs the %2, and the level has none.</source>
        <translation>Zum Schloss (%1) fehlt im Level der Schlüssel: %2.</translation>
    </message>
    <message>
        <source>The %1 in %2 lies behind the door that it opens.</source>
        <translation>%2: Ein Schlüssel (%1) liegt hinter der Tür, die er öffnet.</translation>
    </message>
    <message>
        <source>The %1 in %2 is needed, but cannot be reached.</source>
        <translation>%2: Ein Schlüssel (%1) wird gebraucht, ist aber unerreichbar.</translation>
    </message>
    <message>
        <source>Something solid blocks the only way, in %1: %2.</source>
        <translation>Ein Hindernis versperrt den einzigen Weg (%1): %2.</translation>
    </message>
    <message>
        <source>The only way leads through the one-way door in %1, from the wrong side.</source>
        <translation>Der einzige Weg führt von der falschen Seite durch die Einwegtür (%1).</translation>
    </message>
    <message>
        <source>There are too few small keys to get to the way down in %1.</source>
        <translation>Es gibt zu wenige kleine Schlüssel, um den Abstieg (%1) zu erreichen.</translation>
    </message>
    <message>
        <source>A player who goes through the door in %1 may be left with no way to win.</source>
        <translation>Wer durch die Tür (%1) geht, kann danach womöglich nicht mehr gewinnen.</translation>
    </message>
    <message>
        <source>A player who spends a small key on the door in %1 may be left with no way to win.</source>
        <translation>Wer einen kleinen Schlüssel für die Tür (%1) verbraucht, kann danach womöglich nicht mehr gewinnen.</translation>
    </message>
    <message>
        <source>A player can be left with no way to win.</source>
        <translation>Man kann in eine Lage geraten, in der kein Sieg mehr möglich ist.</translation>
    </message>
    <message>
        <source>The level has no start on open floor.</source>
        <translation>Das Level hat keinen Start auf freiem Boden.</translation>
    </message>
    <message>
        <source>The level has no way down.</source>
        <translation>Das Level hat keinen Abstieg.</translation>
    </message>
    <message>
        <source>%1 and %2 overlap.</source>
        <translation>%1 und %2 überlappen sich.</translation>
    </message>
    <message>
        <source>%1 no longer fits between its rooms.</source>
        <translation>%1 passt nicht mehr zwischen die zugehörigen Räume.</translation>
    </message>
    <message>
        <source>%1 is broken: there is no space for it. Move a room to make some.</source>
        <translation>%1 ist unterbrochen: Es fehlt der Platz. Verschiebe einen Raum, um welchen zu schaffen.</translation>
    </message>
    <message>
        <source>%1 is off the floor, at %2.</source>
        <translation>%1 steht nicht auf dem Boden (%2).</translation>
    </message>
    <message>
        <source>There are too many ways to spend keys and pass one-way doors to try them all.</source>
        <translation>Es gibt zu viele Möglichkeiten, Schlüssel zu verbrauchen und Einwegtüren zu passieren, um alle zu prüfen.</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>%1 ist unerreichbar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more room(s) cannot be reached.</source>
        <translation>
            <numerusform>%1 und %n weiterer Raum sind unerreichbar.</numerusform>
            <numerusform>%1 und %n weitere Räume sind unerreichbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2 cannot be reached.</source>
        <translation>Unerreichbar: %1 (%2).</translation>
    </message>
    <message>
        <source>The lock in %1 guards nothing: both sides can be reached without the %2.</source>
        <translation>Das Schloss (%1) schützt nichts: Beide Seiten sind ohne den Schlüssel (%2) erreichbar.</translation>
    </message>
    <message>
        <source>The %1 in %2 opens nothing.</source>
        <translation>%2: Ein Schlüssel (%1) öffnet nichts.</translation>
    </message>
    <message>
        <source>The level cannot be won without finding the secret door in %1.</source>
        <translation>Das Level ist nur lösbar, wenn die Geheimtür (%1) gefunden wird.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 placed. The rule “%4” ran out of cells.</source>
        <translation>%1: %2 von %3 platziert. Der Regel „%4“ sind die Felder ausgegangen.</translation>
    </message>
    <message>
        <source>The way down in %1 leads to “%2”, which is missing.</source>
        <translation>Der Abstieg (%1) führt zur Datei „%2“, die fehlt.</translation>
    </message>
    <message>
        <source>Add a Start</source>
        <translation>Start hinzufügen</translation>
    </message>
    <message>
        <source>Add a Way Down</source>
        <translation>Abstieg hinzufügen</translation>
    </message>
    <message>
        <source>Recompute Hallways</source>
        <translation>Gänge neu berechnen</translation>
    </message>
    <message>
        <source>Add the Key</source>
        <translation>Schlüssel hinzufügen</translation>
    </message>
    <message>
        <source>Move the Key Within Reach</source>
        <translation>Schlüssel in Reichweite legen</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move It to the Floor</source>
        <translation>Auf den Boden setzen</translation>
    </message>
    <message>
        <source>Make It a Plain Door</source>
        <translation>Zur einfachen Tür machen</translation>
    </message>
    <message>
        <source>Push Them Apart</source>
        <translation>Auseinanderschieben</translation>
    </message>
    <message>
        <source>Two rooms have the number %1.</source>
        <translation>Zwei Räume haben die Nummer %1.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
</context>
<context>
    <name>RoomKey</name>
    <message>
        <source>Room %1: %2</source>
        <translation>Raum %1: %2</translation>
    </message>
    <message>
        <source>Between rooms %1 and %2</source>
        <translation>Zwischen den Räumen %1 und %2</translation>
    </message>
    <message>
        <source>Between %1 and %2</source>
        <translation>Zwischen %1 und %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (in a chest)</source>
        <translation>%1 (in einer Truhe)</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>Gefahr: %1</translation>
    </message>
    <message>
        <source>Contents: %1</source>
        <translation>Inhalt: %1</translation>
    </message>
    <message>
        <source>Doors: %1</source>
        <translation>Türen: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>RoomTool</name>
    <message>
        <source>Drag to draw a room. Shift-drag adds to a room, and Ctrl-drag cuts from one. Alt leaves a new room unjoined.</source>
        <translation>Ziehen zeichnet einen Raum. Mit Umschalt wird ein Raum erweitert, mit Strg beschnitten. Mit Alt bleibt ein neuer Raum unverbunden.</translation>
    </message>
    <message>
        <source>Draw Room</source>
        <translation>Raum zeichnen</translation>
    </message>
    <message>
        <source>Cut from Room</source>
        <translation>Raum beschneiden</translation>
    </message>
    <message>
        <source>Add to Room</source>
        <translation>Raum erweitern</translation>
    </message>
    <message>
        <source>Drag from one corner of the room to the other.</source>
        <translation>Ziehe von einer Ecke des Raums zur anderen.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Drag a room, a hallway, a door or an item. Shift adds to the selection, and Alt-click picks what lies beneath.</source>
        <translation>Ziehe einen Raum, einen Gang, eine Tür oder ein Objekt. Umschalt erweitert die Auswahl, Alt-Klick wählt, was darunter liegt.</translation>
    </message>
    <message>
        <source>Move Door</source>
        <translation>Tür verschieben</translation>
    </message>
    <message>
        <source>Steer Hallway</source>
        <translation>Gang umleiten</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>Drag Room</source>
        <translation>Raum ziehen</translation>
    </message>
    <message>
        <source>Drag Rooms</source>
        <translation>Räume ziehen</translation>
    </message>
    <message>
        <source>Move Item</source>
        <translation>Objekt verschieben</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>%1: click to place it.</source>
        <translation>%1: zum Platzieren klicken.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Platzieren: %1</translation>
    </message>
</context>
<context>
    <name>TextMapReader</name>
    <message>
        <source>the map has more than %L1 cells, or reaches past ±%2</source>
        <translation>die Karte hat mehr als %L1 Felder oder reicht über ±%2 hinaus</translation>
    </message>
    <message>
        <source>These characters are not known, and became plain floor: %1</source>
        <translation>Diese Zeichen sind unbekannt und wurden zu einfachem Boden: %1</translation>
    </message>
</context>
<context>
    <name>WatabouReader</name>
    <message>
        <source>expected a step of one cell</source>
        <translation>erwartet: ein Schritt von einem Feld</translation>
    </message>
    <message>
        <source>Door type %1 is not known, so it became open floor.</source>
        <translation>Türtyp %1 ist unbekannt und wurde zu freiem Boden.</translation>
    </message>
    <message>
        <source>The door at %1, %2 is not in a wall, so it was left out.</source>
        <translation>Die Tür bei %1, %2 steht in keiner Wand und wurde daher weggelassen.</translation>
    </message>
    <message>
        <source>Columns with no free floor under them were left out.</source>
        <translation>Säulen ohne freien Boden darunter wurden weggelassen.</translation>
    </message>
</context>
<context>
    <name>WaterTool</name>
    <message>
        <source>Drag to flood the floor. Ctrl-drag dries it. Water blocks nothing.</source>
        <translation>Ziehe, um den Boden zu fluten. Ziehen mit Strg legt ihn trocken. Wasser versperrt nichts.</translation>
    </message>
    <message>
        <source>Remove Water</source>
        <translation>Wasser entfernen</translation>
    </message>
    <message>
        <source>Add Water</source>
        <translation>Wasser hinzufügen</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Undercroft</source>
        <translation>Willkommen bei Undercroft</translation>
    </message>
    <message>
        <source>Drag a room, and the level follows. Regenerate, and your own work stays. Press F5 to play.</source>
        <translation>Ziehe einen Raum, und das Level folgt. Generiere neu, und deine Arbeit bleibt. Drücke F5 zum Spielen.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Show this at start</source>
        <translation>Beim Start anzeigen</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Empty Level</source>
        <translation>Leeres Level</translation>
    </message>
    <message>
        <source>Use This Level</source>
        <translation>Dieses Level verwenden</translation>
    </message>
</context>
<context>
    <name>ZoneTool</name>
    <message>
        <source>Drag to add to the selected zone, or to begin one. Ctrl-drag cuts. Esc ends this zone, so that the next drag begins another.</source>
        <translation>Ziehen erweitert die ausgewählte Zone oder beginnt eine neue. Mit Strg wird sie beschnitten. Esc beendet die Zone, sodass das nächste Ziehen eine neue beginnt.</translation>
    </message>
    <message>
        <source>Cut from Zone</source>
        <translation>Zone beschneiden</translation>
    </message>
    <message>
        <source>Draw Zone</source>
        <translation>Zone zeichnen</translation>
    </message>
</context>
<context>
    <name>ZonesPanel</name>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Add a zone</source>
        <translation>Zone hinzufügen</translation>
    </message>
    <message>
        <source>Delete the zone</source>
        <translation>Zone löschen</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Reroll All</source>
        <translation>Alle würfeln</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Neue Regel</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A level editor for dungeons.</source>
        <translation>Ein Level-Editor für Dungeons.</translation>
    </message>
    <message>
        <source>A level to open or import.</source>
        <translation>Ein Level zum Öffnen oder Importieren.</translation>
    </message>
</context>
<context>
    <name>undercroft::BotsPanel</name>
    <message>
        <source>Let the B&amp;ots Play</source>
        <translation>B&amp;ots spielen lassen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>A rusher, an explorer and a cautious player take turns. They know only what they have seen.</source>
        <translation>Ein Draufgänger, ein Entdecker und ein Vorsichtiger wechseln sich ab. Sie wissen nur, was sie gesehen haben.</translation>
    </message>
    <message>
        <source>%1. %2 won on turn %3</source>
        <translation>%1. %2: Sieg in Zug %3</translation>
    </message>
    <message>
        <source>%1. %2 died on turn %3</source>
        <translation>%1. %2: Tod in Zug %3</translation>
    </message>
    <message>
        <source>%1. %2 gave up on turn %3</source>
        <translation>%1. %2: aufgegeben in Zug %3</translation>
    </message>
    <message>
        <source>Health over a game</source>
        <translation>Leben im Spielverlauf</translation>
    </message>
</context>
<context>
    <name>undercroft::CommandPalette</name>
    <message>
        <source>Find a Command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>undercroft::EditCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Auswahl auf&amp;heben</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>Auswahl &amp;umkehren</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fixieren</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Auss&amp;chneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Save as &amp;Stamp…</source>
        <translation>Als &amp;Stempel speichern…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>The clipboard holds no part of a level (%1).</source>
        <translation>Die Zwischenablage enthält keinen Teil eines Levels (%1).</translation>
    </message>
    <message>
        <source>Save as Stamp</source>
        <translation>Als Stempel speichern</translation>
    </message>
    <message>
        <source>“%1” is now among the items.</source>
        <translation>„%1“ steht jetzt bei den Objekten.</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Nach l&amp;inks drehen</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>H&amp;orizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>&amp;Vertikal spiegeln</translation>
    </message>
    <message>
        <source>&amp;Merge Rooms</source>
        <translation>Räume verschmel&amp;zen</translation>
    </message>
    <message>
        <source>Clear &amp;Waypoints</source>
        <translation>&amp;Wegpunkte entfernen</translation>
    </message>
    <message>
        <source>Align Left Edges</source>
        <translation>Links ausrichten</translation>
    </message>
    <message>
        <source>Align Centres</source>
        <translation>Horizontal zentrieren</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>Rechts ausrichten</translation>
    </message>
    <message>
        <source>Align Top Edges</source>
        <translation>Oben ausrichten</translation>
    </message>
    <message>
        <source>Align Middles</source>
        <translation>Vertikal zentrieren</translation>
    </message>
    <message>
        <source>Align Bottom Edges</source>
        <translation>Unten ausrichten</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Verrücken</translation>
    </message>
    <message>
        <source>Pin &amp;or Unpin</source>
        <translation>Fixieren &amp;oder lösen</translation>
    </message>
    <message>
        <source>Duplicat&amp;e</source>
        <translation>Du&amp;plizieren</translation>
    </message>
    <message>
        <source>Spl&amp;it Room</source>
        <translation>Raum &amp;teilen</translation>
    </message>
</context>
<context>
    <name>undercroft::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>%1 (.%2)</source>
        <translation>%1 (.%2)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>The game master</source>
        <translation>Spielleitung</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Spielrunde</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tusche</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Pixels a cell</source>
        <translation>Pixel pro Feld</translation>
    </message>
    <message>
        <source>Feet a cell</source>
        <translation>Fuß pro Feld</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>A3</source>
        <translation>A3</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>One inch a cell, over many pages</source>
        <translation>Ein Zoll pro Feld, auf mehreren Seiten</translation>
    </message>
    <message>
        <source>Save ink</source>
        <translation>Tinte sparen</translation>
    </message>
    <message>
        <source>Export again on every save</source>
        <translation>Bei jedem Speichern erneut exportieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Keep the same frame in every export</source>
        <translation>Bei jedem Export denselben Rahmen verwenden</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
</context>
<context>
    <name>undercroft::FieldForm</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>undercroft::FileCommands</name>
    <message>
        <source>&amp;New Empty Level</source>
        <translation>&amp;Neues leeres Level</translation>
    </message>
    <message>
        <source>New &amp;Generated Level</source>
        <translation>Neues &amp;generiertes Level</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export Aga&amp;in</source>
        <translation>Erneut e&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>Fenster s&amp;chließen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Levels and maps (*.undercroft *.json *.txt);;All files (*)</source>
        <translation>Levels und Karten (*.undercroft *.json *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program. Load that version? Undo brings yours back.</source>
        <translation>„%1“ wurde von einem anderen Programm geändert. Diese Version laden? „Rückgängig“ holt deine zurück.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>The file was changed by another program, and has been reloaded.</source>
        <translation>Die Datei wurde von einem anderen Programm geändert und ist neu geladen worden.</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program. Replace that version with yours?</source>
        <translation>„%1“ wurde von einem anderen Programm geändert. Diese Version durch deine ersetzen?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Change Export Settings</source>
        <translation>Exporteinstellungen ändern</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Exportiert: %1</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Wird geschrieben…</translation>
    </message>
    <message>
        <source>Cancelled. The file is as it was.</source>
        <translation>Abgebrochen. Die Datei ist unverändert.</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>Keine zuletzt geöffneten Dateien</translation>
    </message>
    <message>
        <source>-players</source>
        <translation>-spieler</translation>
    </message>
</context>
<context>
    <name>undercroft::Gallery</name>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1, mindestens</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1, höchstens</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Click a level to take it. Undo brings yours back.</source>
        <translation>Klicke auf ein Level, um es zu übernehmen. „Rückgängig“ holt deines zurück.</translation>
    </message>
    <message numerus="yes">
        <source>Of %L1 seeds, %n met every wish. The rest come nearest.</source>
        <translation>
            <numerusform>Von %L1 Seeds erfüllt %n alle Wünsche. Die übrigen kommen ihnen am nächsten.</numerusform>
            <numerusform>Von %L1 Seeds erfüllen %n alle Wünsche. Die übrigen kommen ihnen am nächsten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution %1, backtracking %2
Loops %3, dead ends %4
Size %5</source>
        <translation>Lösungsweg %1, Rückwege %2
Schleifen %3, Sackgassen %4
Größe %5</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
</context>
<context>
    <name>undercroft::GeneratorPanel</name>
    <message>
        <source>Up to 2</source>
        <translation>Bis zu 2</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Change Recipe</source>
        <translation>Rezept ändern</translation>
    </message>
    <message>
        <source>Save These Settings…</source>
        <translation>Diese Einstellungen speichern…</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>Vorlage speichern</translation>
    </message>
    <message>
        <source>Save some rooms as a stamp to use them here</source>
        <translation>Speichere Räume als Stempel, um sie hier zu verwenden</translation>
    </message>
</context>
<context>
    <name>undercroft::HelpCommands</name>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Willkommen</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;About Undercroft</source>
        <translation>Über &amp;Undercroft</translation>
    </message>
    <message>
        <source>About Undercroft</source>
        <translation>Über Undercroft</translation>
    </message>
    <message>
        <source>Undercroft %1, a level editor for dungeons.

The German and Russian texts are model-translated.</source>
        <translation>Undercroft %1, ein Level-Editor für Dungeons.

Die deutschen und russischen Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>The language changes when Undercroft is next started.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Undercroft.</translation>
    </message>
    <message>
        <source>The System&apos;s Language</source>
        <translation>Systemsprache</translation>
    </message>
</context>
<context>
    <name>undercroft::Inspector</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Ändern: %1</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Korridor</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixiert</translation>
    </message>
    <message>
        <source>Hallway width</source>
        <translation>Gangbreite</translation>
    </message>
    <message>
        <source>Route is pinned</source>
        <translation>Verlauf fixiert</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Schloss</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>Führt nach</translation>
    </message>
    <message>
        <source>North or west</source>
        <translation>Norden oder Westen</translation>
    </message>
    <message>
        <source>South or east</source>
        <translation>Süden oder Osten</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Opening message</source>
        <translation>Einleitung</translation>
    </message>
    <message>
        <source>Keys on arrival</source>
        <translation>Startschlüssel</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s)</source>
        <translation>
            <numerusform>%n Element</numerusform>
            <numerusform>%n Elemente</numerusform>
        </translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Führt zu</translation>
    </message>
</context>
<context>
    <name>undercroft::IslandsOverlay</name>
    <message numerus="yes">
        <source>%n island(s)</source>
        <translation>
            <numerusform>%n Insel</numerusform>
            <numerusform>%n Inseln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undercroft::ItemPalette</name>
    <message>
        <source>Search items and stamps</source>
        <translation>Objekte und Stempel suchen</translation>
    </message>
    <message>
        <source>Items and stamps</source>
        <translation>Objekte und Stempel</translation>
    </message>
    <message>
        <source>Kinds…</source>
        <translation>Arten…</translation>
    </message>
    <message>
        <source>Delete Stamp…</source>
        <translation>Stempel löschen…</translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation>Stempel löschen</translation>
    </message>
    <message>
        <source>Delete this stamp from the library? That cannot be undone.</source>
        <translation>Diesen Stempel aus der Bibliothek löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>undercroft::KindsDialog</name>
    <message>
        <source>Gem</source>
        <translation>Edelstein</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Glyph</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Drawing order</source>
        <translation>Zeichenreihenfolge</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Keep in the library</source>
        <translation>In der Bibliothek ablegen</translation>
    </message>
    <message>
        <source>New Kind</source>
        <translation>Neue Art</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.bmp *.gif *.svg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.bmp *.gif *.svg)</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>Choose or Create a Library</source>
        <translation>Bibliothek wählen oder anlegen</translation>
    </message>
    <message>
        <source>Libraries (*.json)</source>
        <translation>Bibliotheken (*.json)</translation>
    </message>
    <message>
        <source>No library</source>
        <translation>Keine Bibliothek</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Change Kinds</source>
        <translation>Arten ändern</translation>
    </message>
</context>
<context>
    <name>undercroft::LayersPanel</name>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Hallways</source>
        <translation>Gänge</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>undercroft::LevelCommands</name>
    <message>
        <source>Re&amp;generate</source>
        <translation>Neu &amp;generieren</translation>
    </message>
    <message>
        <source>Regenerate with a &amp;New Seed</source>
        <translation>Mit &amp;neuem Seed generieren</translation>
    </message>
    <message>
        <source>Regenerate &amp;Selected Rooms</source>
        <translation>Ausgewählte Räu&amp;me neu generieren</translation>
    </message>
    <message>
        <source>Regenerate Selected Rooms</source>
        <translation>Ausgewählte Räume neu generieren</translation>
    </message>
    <message>
        <source>&amp;Add Rooms…</source>
        <translation>Räume &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Reroll &amp;Hallways</source>
        <translation>Gänge neu &amp;würfeln</translation>
    </message>
    <message>
        <source>Reroll &amp;Locks</source>
        <translation>S&amp;chlösser neu würfeln</translation>
    </message>
    <message>
        <source>Reroll &amp;Contents</source>
        <translation>&amp;Inhalte neu würfeln</translation>
    </message>
    <message>
        <source>S&amp;pread</source>
        <translation>&amp;Auseinanderrücken</translation>
    </message>
    <message>
        <source>C&amp;ompact</source>
        <translation>&amp;Zusammenrücken</translation>
    </message>
    <message>
        <source>&amp;Unpin All</source>
        <translation>Alle &amp;Fixierungen lösen</translation>
    </message>
    <message>
        <source>Renu&amp;mber Rooms</source>
        <translation>&amp;Räume neu nummerieren</translation>
    </message>
    <message>
        <source>Recompute Adjacency and Hall&amp;ways</source>
        <translation>Nachbarschaft und Gänge neu &amp;berechnen</translation>
    </message>
    <message>
        <source>Replay the &amp;Jostling</source>
        <translation>&amp;Verdrängen der Räume abspielen</translation>
    </message>
    <message>
        <source>&amp;Kinds of Item…</source>
        <translation>&amp;Objektarten…</translation>
    </message>
    <message>
        <source>Those rooms are pinned, so they stay.</source>
        <translation>Diese Räume sind fixiert und bleiben daher.</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Neu generieren</translation>
    </message>
    <message>
        <source>Add Rooms</source>
        <translation>Räume hinzufügen</translation>
    </message>
    <message>
        <source>How many more rooms?</source>
        <translation>Wie viele weitere Räume?</translation>
    </message>
    <message>
        <source>Recompute Hallways</source>
        <translation>Gänge neu berechnen</translation>
    </message>
    <message>
        <source>No hallway needed to change.</source>
        <translation>Kein Gang musste geändert werden.</translation>
    </message>
    <message numerus="yes">
        <source>Rerouted or added %n hallway(s).</source>
        <translation>
            <numerusform>%n Gang neu verlegt oder hinzugefügt.</numerusform>
            <numerusform>%n Gänge neu verlegt oder hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hallway(s) cannot be routed.</source>
        <translation>
            <numerusform>%n Gang lässt sich nicht verlegen.</numerusform>
            <numerusform>%n Gänge lassen sich nicht verlegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay the Jostling</source>
        <translation>Verdrängen der Räume abspielen</translation>
    </message>
    <message>
        <source>Only rooms that the scatter style made from this recipe were jostled.</source>
        <translation>Verdrängt wurden nur Räume, die der Stil „Verstreut“ aus diesem Rezept generiert hat.</translation>
    </message>
    <message>
        <source>Seed Galler&amp;y…</source>
        <translation>Seed-Galer&amp;ie…</translation>
    </message>
    <message>
        <source>Nothing changed. Whatever is pinned stays as it is.</source>
        <translation>Nichts hat sich geändert. Was fixiert ist, bleibt, wie es ist.</translation>
    </message>
</context>
<context>
    <name>undercroft::MainWindow</name>
    <message>
        <source>New &amp;Window</source>
        <translation>Neues Fens&amp;ter</translation>
    </message>
    <message>
        <source>an untitled level</source>
        <translation>unbenanntes Level</translation>
    </message>
    <message>
        <source>Undercroft did not close properly. There is unsaved work on %1, from %2. Open it?</source>
        <translation>Undercroft wurde nicht ordnungsgemäß beendet. Es gibt ungespeicherte Arbeit: %1 (Stand: %2). Öffnen?</translation>
    </message>
    <message>
        <source>WASD or the arrows walk, Space waits, Backspace takes back a turn and Esc returns.</source>
        <translation>WASD oder Pfeiltasten: gehen, Leertaste: warten, Rücktaste: Zug zurück, Esc: zum Editor.</translation>
    </message>
</context>
<context>
    <name>undercroft::MapView</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>undercroft::OutlinePanel</name>
    <message>
        <source>Search names, tags and notes</source>
        <translation>Namen, Tags und Notizen durchsuchen</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Struktur</translation>
    </message>
</context>
<context>
    <name>undercroft::PlayPane</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>A&amp;b hier spielen</translation>
    </message>
    <message>
        <source>&amp;Show Me the Route</source>
        <translation>&amp;Route zeigen</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Neu s&amp;tarten</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Zug &amp;zurück</translation>
    </message>
    <message>
        <source>&amp;Fog</source>
        <translation>&amp;Nebel</translation>
    </message>
    <message>
        <source>&amp;Monsters</source>
        <translation>&amp;Monster</translation>
    </message>
    <message>
        <source>&amp;Damage</source>
        <translation>Scha&amp;den</translation>
    </message>
    <message>
        <source>B&amp;eside the Map</source>
        <translation>Neben der &amp;Karte</translation>
    </message>
    <message>
        <source>Finding the Route</source>
        <translation>Routensuche</translation>
    </message>
    <message>
        <source>There is no route to show, because the level cannot be won.</source>
        <translation>Es gibt keine Route zu zeigen, weil das Level unlösbar ist.</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Going down…</source>
        <translation>Es geht hinab…</translation>
    </message>
    <message>
        <source>Starting the Game</source>
        <translation>Spiel wird gestartet</translation>
    </message>
    <message>
        <source>This floor was generated. The editor still has the one that you began on.</source>
        <translation>Diese Ebene wurde generiert. Im Editor ist weiter die, auf der du begonnen hast.</translation>
    </message>
    <message>
        <source>This is %1. The editor still has the floor that you began on.</source>
        <translation>Dies ist %1. Im Editor ist weiter die Ebene, auf der du begonnen hast.</translation>
    </message>
</context>
<context>
    <name>undercroft::PlayView</name>
    <message>
        <source>Play view</source>
        <translation>Spielansicht</translation>
    </message>
    <message>
        <source>Press a key to take over, or Esc to return.</source>
        <translation>Drücke eine Taste, um zu übernehmen, oder Esc, um zurückzukehren.</translation>
    </message>
    <message>
        <source>WASD, the arrows or a click to walk. Space waits. Esc returns to the editor.</source>
        <translation>Gehen: WASD, Pfeiltasten oder Klick. Warten: Leertaste. Zum Editor: Esc.</translation>
    </message>
    <message>
        <source>Enter goes down. R plays again. Esc returns to the editor.</source>
        <translation>Hinabsteigen: Eingabetaste. Neu starten: R. Zum Editor: Esc.</translation>
    </message>
    <message>
        <source>Backspace takes back a turn. R plays again. Esc returns to the editor.</source>
        <translation>Zug zurück: Rücktaste. Neu starten: R. Zum Editor: Esc.</translation>
    </message>
</context>
<context>
    <name>undercroft::ProblemsPanel</name>
    <message>
        <source>Show Me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>An accepted problem is intended. It is saved with the level, and no longer fails a check.</source>
        <translation>Ein akzeptiertes Problem ist gewollt. Es wird mit dem Level gespeichert und lässt die Prüfung nicht mehr scheitern.</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Akzeptiert: %1</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weiteres.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems. Whatever the player does, the level can still be won.</source>
        <translation>Keine Probleme. Egal, wie man spielt, das Level bleibt lösbar.</translation>
    </message>
    <message>
        <source>On opening: %1</source>
        <translation>Beim Öffnen: %1</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Stop Accepting</source>
        <translation>Nicht akzeptieren</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Akzeptieren</translation>
    </message>
    <message>
        <source>Stop Accepting Problem</source>
        <translation>Problem nicht mehr akzeptieren</translation>
    </message>
    <message>
        <source>Accept Problem</source>
        <translation>Problem akzeptieren</translation>
    </message>
    <message>
        <source>Drag on the map with the Room tool to draw your first room.</source>
        <translation>Ziehe mit dem Raum-Werkzeug auf der Karte, um deinen ersten Raum zu zeichnen.</translation>
    </message>
</context>
<context>
    <name>undercroft::ProofOverlay</name>
    <message>
        <source>The keys are numbered in the order that they are taken.</source>
        <translation>Die Schlüssel sind in der Reihenfolge nummeriert, in der sie genommen werden.</translation>
    </message>
    <message>
        <source>There is no winning route.</source>
        <translation>Es gibt keinen Weg zum Sieg.</translation>
    </message>
    <message>
        <source>At the end of this route the level can no longer be won.</source>
        <translation>Am Ende dieses Wegs ist das Level nicht mehr zu gewinnen.</translation>
    </message>
    <message>
        <source>No route gets stuck.</source>
        <translation>Auf keinem Weg bleibt man stecken.</translation>
    </message>
    <message>
        <source>Each part has the colour of the last lock on the way to it.</source>
        <translation>Jeder Teil hat die Farbe des letzten Schlosses auf dem Weg dorthin.</translation>
    </message>
    <message>
        <source>Blue is near the start, and red is far.</source>
        <translation>Blau ist nah am Start, Rot ist fern.</translation>
    </message>
</context>
<context>
    <name>undercroft::PropertyTable</name>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation>Eigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Text…</source>
        <translation>Text…</translation>
    </message>
    <message>
        <source>Whole Number…</source>
        <translation>Ganze Zahl…</translation>
    </message>
    <message>
        <source>Decimal Number…</source>
        <translation>Dezimalzahl…</translation>
    </message>
    <message>
        <source>Yes or No…</source>
        <translation>Ja oder Nein…</translation>
    </message>
    <message>
        <source>Remove the property</source>
        <translation>Eigenschaft entfernen</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Add a Property</source>
        <translation>Eigenschaft hinzufügen</translation>
    </message>
</context>
<context>
    <name>undercroft::Recovery</name>
    <message>
        <source>Unsaved work is not being backed up. %1</source>
        <translation>Ungespeicherte Arbeit wird nicht gesichert. %1</translation>
    </message>
</context>
<context>
    <name>undercroft::RuleDelegate</name>
    <message>
        <source>Click for this kind alone, or give several a weight.</source>
        <translation>Klicke, um nur diese Art zu wählen, oder gewichte mehrere.</translation>
    </message>
</context>
<context>
    <name>undercroft::RuleModel</name>
    <message>
        <source>in all</source>
        <translation>insgesamt</translation>
    </message>
    <message>
        <source>a room</source>
        <translation>pro Raum</translation>
    </message>
    <message>
        <source>of the cells</source>
        <translation>der Felder</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>One kind, or several with weights.</source>
        <translation>Eine Art oder mehrere mit Gewichtung.</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Zählung</translation>
    </message>
    <message>
        <source>A count for the zone, a count for each room, or a share of the cells that qualify.</source>
        <translation>Eine Anzahl für die Zone, eine Anzahl pro Raum oder ein Anteil der geeigneten Felder.</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>The count, or the least of a range.</source>
        <translation>Die Anzahl oder die Untergrenze eines Bereichs.</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>The most of a range.</source>
        <translation>Die Obergrenze eines Bereichs.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Which cells qualify.</source>
        <translation>Welche Felder geeignet sind.</translation>
    </message>
    <message>
        <source>From start</source>
        <translation>Vom Start</translation>
    </message>
    <message>
        <source>The least walking distance from the start.</source>
        <translation>Die kleinste Laufdistanz vom Start.</translation>
    </message>
    <message>
        <source>Not in start room</source>
        <translation>Nicht im Startraum</translation>
    </message>
    <message>
        <source>Keeps out of the room that has the start.</source>
        <translation>Lässt den Raum mit dem Start aus.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The least number of cells between two of these.</source>
        <translation>Die kleinste Zahl von Feldern zwischen zwei solchen Objekten.</translation>
    </message>
    <message>
        <source>From depth</source>
        <translation>Ab Tiefe</translation>
    </message>
    <message>
        <source>The rule applies from this floor down.</source>
        <translation>Die Regel gilt von dieser Etage an abwärts.</translation>
    </message>
    <message>
        <source>To depth</source>
        <translation>Bis Tiefe</translation>
    </message>
    <message>
        <source>The deepest floor that the rule applies to.</source>
        <translation>Die tiefste Etage, für die die Regel gilt.</translation>
    </message>
    <message>
        <source>Chests hold</source>
        <translation>Truheninhalt</translation>
    </message>
    <message>
        <source>What goes into each chest.</source>
        <translation>Was in jede Truhe kommt.</translation>
    </message>
    <message>
        <source>%1 of %2 placed</source>
        <translation>%1 von %2 platziert</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Regel ändern</translation>
    </message>
</context>
<context>
    <name>undercroft::StatusLine</name>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n problem(s)</source>
        <translation>
            <numerusform>%1, %n Problem</numerusform>
            <numerusform>%1, %n Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n Raum</numerusform>
            <numerusform>%n Räume</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
</context>
<context>
    <name>undercroft::Toolbox</name>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Round Room</source>
        <translation>Runder Raum</translation>
    </message>
    <message>
        <source>Octagonal Room</source>
        <translation>Achteckiger Raum</translation>
    </message>
    <message>
        <source>Hallway</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Torbogen</translation>
    </message>
    <message>
        <source>Locked Door</source>
        <translation>Verschlossene Tür</translation>
    </message>
    <message>
        <source>Secret Door</source>
        <translation>Geheimtür</translation>
    </message>
    <message>
        <source>One-Way Door</source>
        <translation>Einwegtür</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>&amp;Join New Rooms to Their Nearest Neighbour</source>
        <translation>Neue Räume mit dem nächsten Nachbarn &amp;verbinden</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
</context>
<context>
    <name>undercroft::ViewCommands</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Fit Level</source>
        <translation>&amp;Level einpassen</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>Room &amp;Numbers and Names</source>
        <translation>Raum&amp;nummern und -namen</translation>
    </message>
    <message>
        <source>&amp;Pins</source>
        <translation>&amp;Fixierungen</translation>
    </message>
    <message>
        <source>Night &amp;Theme</source>
        <translation>Nacht&amp;design</translation>
    </message>
    <message>
        <source>Islands by &amp;Hallways</source>
        <translation>Inseln nach &amp;Gängen</translation>
    </message>
    <message>
        <source>Islands by &amp;Adjacency</source>
        <translation>Inseln nach &amp;Nachbarschaft</translation>
    </message>
    <message>
        <source>&amp;Winning Route</source>
        <translation>Route zum &amp;Sieg</translation>
    </message>
    <message>
        <source>Route That Gets &amp;Stuck</source>
        <translation>Route zum &amp;Festsitzen</translation>
    </message>
    <message>
        <source>&amp;Keys Needed</source>
        <translation>&amp;Benötigte Schlüssel</translation>
    </message>
    <message>
        <source>&amp;Distance from the Start</source>
        <translation>&amp;Entfernung vom Start</translation>
    </message>
</context>
<context>
    <name>undercroft::Workspace</name>
    <message numerus="yes">
        <source>Moved %n item(s) to the nearest free floor.</source>
        <translation>
            <numerusform>%n Objekt auf das nächste freie Bodenfeld verschoben.</numerusform>
            <numerusform>%n Objekte auf das nächste freie Bodenfeld verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Resize Room</source>
        <translation>Raumgröße ändern</translation>
    </message>
    <message>
        <source>Resize Zone</source>
        <translation>Zonengröße ändern</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
</context>
<context>
    <name>undercroft::ZonesPanel</name>
    <message>
        <source>Draw on the Map</source>
        <translation>Auf der Karte zeichnen</translation>
    </message>
    <message>
        <source>Every Room</source>
        <translation>Jeder Raum</translation>
    </message>
    <message>
        <source>Every Hallway</source>
        <translation>Jeder Gang</translation>
    </message>
    <message>
        <source>Rooms with a Tag</source>
        <translation>Räume mit Tag</translation>
    </message>
    <message>
        <source>Delete Zone</source>
        <translation>Zone löschen</translation>
    </message>
    <message>
        <source>Reroll Zone</source>
        <translation>Zone neu würfeln</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Neue Regel</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Change Tag</source>
        <translation>Tag ändern</translation>
    </message>
    <message>
        <source>Add Zone</source>
        <translation>Zone hinzufügen</translation>
    </message>
</context>
</TS>
