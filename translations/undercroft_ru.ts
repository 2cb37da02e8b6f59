<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>A level, or any file that can be imported.</source>
        <translation>Уровень или любой файл, который можно импортировать.</translation>
    </message>
    <message>
        <source>The file to write. Its extension picks the format: %1.</source>
        <translation>Выходной файл. Его расширение задаёт формат: %1.</translation>
    </message>
    <message>
        <source>Export these cells, so that the origin stays put between exports.</source>
        <translation>Экспортировать эти клетки, чтобы начало координат не сдвигалось от экспорта к экспорту.</translation>
    </message>
    <message>
        <source>Whom a picture is for: %1.</source>
        <translation>Для кого предназначено изображение: %1.</translation>
    </message>
    <message>
        <source>The theme of a picture: %1.</source>
        <translation>Тема изображения: %1.</translation>
    </message>
    <message>
        <source>Pixels a cell.</source>
        <translation>Пикселей на клетку.</translation>
    </message>
    <message>
        <source>Feet a cell.</source>
        <translation>Футов на клетку.</translation>
    </message>
    <message>
        <source>The paper of a PDF: %1.</source>
        <translation>Формат бумаги для PDF: %1.</translation>
    </message>
    <message>
        <source>Spread a PDF over pages, at one inch a cell.</source>
        <translation>Разбить PDF на страницы в масштабе один дюйм на клетку.</translation>
    </message>
    <message>
        <source>Leave out the paper colour and the hatching.</source>
        <translation>Не рисовать цвет бумаги и штриховку.</translation>
    </message>
    <message>
        <source>Take the recipe from this level, and keep what is pinned in it.</source>
        <translation>Взять рецепт из этого уровня и оставить всё, что в нём закреплено.</translation>
    </message>
    <message>
        <source>The style of layout: %1.</source>
        <translation>Стиль планировки: %1.</translation>
    </message>
    <message>
        <source>up to 2</source>
        <translation>до 2</translation>
    </message>
    <message>
        <source>%1 From %2 to %3. Default: %4.</source>
        <translation>%1 От %2 до %3. По умолчанию: %4.</translation>
    </message>
    <message>
        <source>Name the file to read.</source>
        <translation>Укажите входной файл.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Лишний аргумент «%1».</translation>
    </message>
    <message>
        <source>Name the file to write, with -o.</source>
        <translation>Укажите выходной файл с помощью -o.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 принимает целое число от %2 до %3, а не «%4».</translation>
    </message>
    <message>
        <source>--frame takes x, y, width and height, such as -20,-10,64,48, not “%1”.</source>
        <translation>--frame принимает x, y, ширину и высоту, например -20,-10,64,48, а не «%1».</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 принимает одно из значений %2, а не «%3».</translation>
    </message>
</context>
<context>
    <name>BotsPanel</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source> games</source>
        <translation> парт.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Тепловая карта</translation>
    </message>
    <message>
        <source>Heat map of visits</source>
        <translation>Карта посещений</translation>
    </message>
    <message>
        <source>Heat map of deaths</source>
        <translation>Карта смертей</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>Без тепловой карты</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Сыгранные партии</translation>
    </message>
    <message>
        <source>Health over a game</source>
        <translation>Здоровье по ходу партии</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>error</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>предупреждение</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>принято</translation>
    </message>
    <message>
        <source>Print a line of JSON for each file, with a route.</source>
        <translation>Вывести для каждого файла строку JSON с маршрутом.</translation>
    </message>
    <message>
        <source>Make a complete level from a seed.</source>
        <translation>Создать готовый уровень по сиду.</translation>
    </message>
    <message>
        <source>Reroute the hallways that no longer fit, and join the islands.</source>
        <translation>Переложить проходы, которые больше не подходят, и соединить острова.</translation>
    </message>
    <message>
        <source>Run the zones again.</source>
        <translation>Заново заполнить зоны.</translation>
    </message>
    <message>
        <source>Prove that levels can be finished, and list their problems.</source>
        <translation>Доказать, что уровни проходимы, и перечислить их проблемы.</translation>
    </message>
    <message>
        <source>Play some moves, or let the bots play.</source>
        <translation>Сделать несколько ходов или запустить ботов.</translation>
    </message>
    <message>
        <source>Rank a range of seeds against wishes.</source>
        <translation>Оценить диапазон сидов по пожеланиям.</translation>
    </message>
    <message>
        <source>Convert a level to another format, changing nothing.</source>
        <translation>Преобразовать уровень в другой формат, ничего не меняя.</translation>
    </message>
    <message>
        <source>Usage: undercroft-cli COMMAND [options]

Commands:
</source>
        <translation>Использование: undercroft-cli COMMAND [параметры]

Команды:
</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Команды «%1» не существует.</translation>
    </message>
    <message>
        <source>See “undercroft-cli %1 --help”.</source>
        <translation>См. «undercroft-cli %1 --help».</translation>
    </message>
    <message numerus="yes">
        <source>%n hallway(s) could not be routed.</source>
        <translation>
            <numerusform>Не удалось проложить %n проход.</numerusform>
            <numerusform>Не удалось проложить %n прохода.</numerusform>
            <numerusform>Не удалось проложить %n проходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n island(s) remain.</source>
        <translation>
            <numerusform>Остался %n остров.</numerusform>
            <numerusform>Осталось %n острова.</numerusform>
            <numerusform>Осталось %n островов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reroll every zone with this seed. Without it, each keeps its own.</source>
        <translation>Перебросить все зоны с этим сидом. Иначе у каждой останется свой.</translation>
    </message>
    <message>
        <source>A wish is like solution=150..200 or loops=3.., not “%1”. The measures are: %2.</source>
        <translation>Пожелание записывается как solution=150..200 или loops=3.., а не «%1». Показатели: %2.</translation>
    </message>
    <message>
        <source>Make C levels, from seeds S, S+1 and so on. OUT must contain {seed}.</source>
        <translation>Создать C уровней по сидам S, S+1 и так далее. OUT должно содержать {seed}.</translation>
    </message>
    <message>
        <source>Replace OUT even if it holds hand work.</source>
        <translation>Заменить OUT, даже если в нём есть ручные правки.</translation>
    </message>
    <message>
        <source>With --count, the name of the output must contain {seed}.</source>
        <translation>С параметром --count имя выходного файла должно содержать {seed}.</translation>
    </message>
    <message>
        <source>%1 holds hand work. Use --from to keep it, or --force to replace it.</source>
        <translation>В файле %1 есть ручные правки. Укажите --from, чтобы оставить их, или --force, чтобы заменить.</translation>
    </message>
    <message>
        <source>Try seeds S to S+C-1. Default: 1000.</source>
        <translation>Перебрать сиды от S до S+C-1. По умолчанию: 1000.</translation>
    </message>
    <message>
        <source>Such as solution=150..200, loops=3.. or size=..900. It may be repeated. The measures are: %1.</source>
        <translation>Например, solution=150..200, loops=3.. или size=..900. Можно указать несколько раз. Показатели: %1.</translation>
    </message>
    <message>
        <source>How many seeds to list. Default: 10.</source>
        <translation>Сколько сидов вывести. По умолчанию: 10.</translation>
    </message>
    <message>
        <source>Default: one for each core. The output does not depend on it.</source>
        <translation>По умолчанию: по одному на ядро. На результат не влияет.</translation>
    </message>
    <message>
        <source>Print a line of JSON for each seed.</source>
        <translation>Вывести для каждого сида строку JSON.</translation>
    </message>
    <message>
        <source>A move is n, e, s or w, or a full stop to wait, not “%1”.</source>
        <translation>Ход — это n, e, s, w или точка для пропуска хода, а не «%1».</translation>
    </message>
    <message>
        <source>A string of n, e, s and w. A full stop waits a turn.</source>
        <translation>Строка из n, e, s и w. Точка пропускает ход.</translation>
    </message>
    <message>
        <source>Play with no monsters and no damage.</source>
        <translation>Играть без монстров и урона.</translation>
    </message>
    <message>
        <source>Let the bots play N games, and report on those instead.</source>
        <translation>Вместо этого дать ботам сыграть N партий и вывести отчёт.</translation>
    </message>
    <message>
        <source>For the dice. Default: the level&apos;s own seed.</source>
        <translation>Для бросков костей. По умолчанию: сид самого уровня.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Вывести JSON.</translation>
    </message>
    <message>
        <source>Give either --moves, with or without --peaceful, or --bots.</source>
        <translation>Укажите либо --moves (с --peaceful или без), либо --bots.</translation>
    </message>
    <message>
        <source>At %1, %2.</source>
        <translation>Позиция: %1, %2.</translation>
    </message>
    <message>
        <source>
“undercroft-cli COMMAND --help” lists a command&apos;s options.
Exit status: 0 if all is well, 1 if check finds errors, 2 for bad usage, settings
that no level can meet, or a file that cannot be read or written.</source>
        <translation>
«undercroft-cli COMMAND --help» выводит параметры команды.
Код возврата: 0 — всё в порядке, 1 — check нашла ошибки, 2 — неверный вызов,
невыполнимые настройки или файл не удаётся прочитать либо записать.</translation>
    </message>
    <message>
        <source>A number or a word. The same seed gives the same level. Random if not given.</source>
        <translation>Число или слово. Один и тот же сид даёт один и тот же уровень. Если не указан, выбирается случайно.</translation>
    </message>
    <message>
        <source>The first seed to try. Default: 1.</source>
        <translation>Первый сид для перебора. По умолчанию: 1.</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>As opened</source>
        <translation>При открытии</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Генератор</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Инспектор</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Структура</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Мини-карта</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Зоны</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Боты</translation>
    </message>
</context>
<context>
    <name>DonjonReader</name>
    <message numerus="yes">
        <source>%n locked door(s) had no key, and became doors tagged “locked”.</source>
        <translation>
            <numerusform>У %n запертой двери не было ключа: теперь это обычная дверь с тегом «locked».</numerusform>
            <numerusform>У %n запертых дверей не было ключа: теперь это обычные двери с тегом «locked».</numerusform>
            <numerusform>У %n запертых дверей не было ключа: теперь это обычные двери с тегом «locked».</numerusform>
        </translation>
    </message>
    <message>
        <source>there are more than %L1 cells</source>
        <translation>число клеток превышает %L1</translation>
    </message>
    <message>
        <source>Wandering monsters:</source>
        <translation>Бродячие монстры:</translation>
    </message>
</context>
<context>
    <name>DoorTool</name>
    <message>
        <source>Click a hallway or a door. Click a one-way door again to turn it round.</source>
        <translation>Щёлкните по проходу или двери. Повторный щелчок разворачивает одностороннюю дверь.</translation>
    </message>
    <message>
        <source>Click a hallway, a door, or the wall between two rooms.</source>
        <translation>Щёлкните по проходу, двери или стене между двумя комнатами.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Разместить: %1</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Part of the level lies outside the frame, and was cut off.</source>
        <translation>Часть уровня выходит за рамку и была обрезана.</translation>
    </message>
    <message>
        <source>the level spans %1 by %2 cells, and this format can hold at most %L3. Export a smaller frame</source>
        <translation>размер уровня в клетках — %1 × %2, а этот формат вмещает не более %L3. Уменьшите рамку экспорта</translation>
    </message>
    <message>
        <source>Zones were left out. The items that they placed are there.</source>
        <translation>Зоны пропущены. Размещённые ими объекты остались.</translation>
    </message>
    <message>
        <source>Broken hallways and their doors were left out.</source>
        <translation>Разорванные проходы и их двери пропущены.</translation>
    </message>
    <message>
        <source>Rooms and terrain are entities the size of their bounds. The grid has the exact floor.</source>
        <translation>Комнаты и местность стали сущностями размером с их габариты. Точная форма пола хранится в сетке.</translation>
    </message>
    <message>
        <source>the level is too large for a picture at any scale. Export a smaller frame</source>
        <translation>уровень слишком велик для изображения в любом масштабе. Уменьшите рамку экспорта</translation>
    </message>
    <message>
        <source>at %1 pixels a cell the picture is too large for this format. At %2 it would fit</source>
        <translation>при %1 пикс. на клетку изображение слишком велико для этого формата. При %2 оно поместится</translation>
    </message>
    <message>
        <source>A text map has only cells: locks, one-way doors, what chests hold, zones, names and notes were left out.</source>
        <translation>В текстовой карте есть только клетки: замки, односторонние двери, содержимое сундуков, зоны, названия и заметки пропущены.</translation>
    </message>
    <message>
        <source>To be set by hand, in column %1 and row %2: %3.</source>
        <translation>Нужно настроить вручную (столбец %1, строка %2): %3.</translation>
    </message>
    <message>
        <source>Monsters, traps and what chests hold were left out.</source>
        <translation>Монстры, ловушки и содержимое сундуков пропущены.</translation>
    </message>
    <message>
        <source>A secret door is a cell of rock, with a sight wall on each side.</source>
        <translation>Потайная дверь — это клетка скалы со стеной обзора с каждой стороны.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>it is larger than %1 MB</source>
        <translation>файл больше %1 МБ</translation>
    </message>
    <message>
        <source>it is not UTF-8 or UTF-16 text</source>
        <translation>это не текст в кодировке UTF-8 или UTF-16</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Не удаётся записать %1: %2</translation>
    </message>
    <message>
        <source>The library %1 is missing.</source>
        <translation>Библиотека %1 не найдена.</translation>
    </message>
    <message>
        <source>it is not an Undercroft level, a One Page Dungeon, a donjon dungeon or a text map</source>
        <translation>это не уровень Undercroft, не One Page Dungeon, не подземелье donjon и не текстовая карта</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>Не удаётся открыть %1: %2</translation>
    </message>
    <message>
        <source>Undercroft level</source>
        <translation>Уровень Undercroft</translation>
    </message>
    <message>
        <source>JSON export</source>
        <translation>Экспорт в JSON</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Карта Tiled</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>Проект LDtk</translation>
    </message>
    <message>
        <source>Universal VTT</source>
        <translation>Universal VTT</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Изображение PNG</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>Изображение SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Документ PDF</translation>
    </message>
    <message>
        <source>Text map</source>
        <translation>Текстовая карта</translation>
    </message>
    <message>
        <source>Cannot write %1: its name must end in one of %2</source>
        <translation>Не удаётся записать %1: нужно одно из расширений %2</translation>
    </message>
    <message>
        <source>it has more than %L1 rooms</source>
        <translation>число комнат превышает %L1</translation>
    </message>
    <message>
        <source>it has more than %L1 cells of floor</source>
        <translation>число клеток пола превышает %L1</translation>
    </message>
    <message>
        <source>its floor is spread over more than %L1 cells</source>
        <translation>число клеток, по которым разбросан пол, превышает %L1</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Seed Gallery</source>
        <translation>Галерея сидов</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Не менее</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Не более</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Other Seeds</source>
        <translation>Другие сиды</translation>
    </message>
</context>
<context>
    <name>GeneratorPanel</name>
    <message>
        <source>Seed</source>
        <translation>Сид</translation>
    </message>
    <message>
        <source>A number or a word. The same seed gives the same level.</source>
        <translation>Число или слово. Один и тот же сид даёт один и тот же уровень.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Стиль</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Пересоздать</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Шаблоны</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Генерация</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Другие настройки</translation>
    </message>
    <message>
        <source>Set Pieces</source>
        <translation>Заготовки</translation>
    </message>
</context>
<context>
    <name>HallwayTool</name>
    <message>
        <source>Drag from one room to another to join them, or onto a hallway to make a junction.</source>
        <translation>Протяните от одной комнаты к другой, чтобы соединить их, или к проходу, чтобы создать развилку.</translation>
    </message>
    <message>
        <source>Begin in a room or on a hallway.</source>
        <translation>Начните в комнате или в проходе.</translation>
    </message>
    <message>
        <source>Draw Hallway</source>
        <translation>Нарисовать проход</translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>Health %1 of %2</source>
        <translation>Здоровье %1 из %2</translation>
    </message>
    <message>
        <source>Damage %1–%2</source>
        <translation>Урон %1–%2</translation>
    </message>
    <message>
        <source>Sight %1</source>
        <translation>Обзор %1</translation>
    </message>
    <message>
        <source>Poisonous</source>
        <translation>Отравляет</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Depth %1, turn %2</source>
        <translation>Глубина %1, ход %2</translation>
    </message>
    <message>
        <source>You found the way down</source>
        <translation>Вы нашли спуск</translation>
    </message>
    <message>
        <source>You died</source>
        <translation>Вы погибли</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>%n door(s) did not stand between two places, and became open floor.</source>
        <translation>
            <numerusform>%n дверь ничего не соединяла и стала свободным полом.</numerusform>
            <numerusform>%n двери ничего не соединяли и стали свободным полом.</numerusform>
            <numerusform>%n дверей ничего не соединяли и стали свободным полом.</numerusform>
        </translation>
    </message>
    <message>
        <source>it has no floor</source>
        <translation>в нём нет пола</translation>
    </message>
    <message>
        <source>It had no start, so one was added.</source>
        <translation>Старта не было, поэтому он добавлен.</translation>
    </message>
    <message>
        <source>It had no way down, so one was added.</source>
        <translation>Спуска не было, поэтому он добавлен.</translation>
    </message>
    <message>
        <source>The gate has no key within reach, so it was left unlocked.</source>
        <translation>Для ворот нет доступного ключа, поэтому они оставлены незапертыми.</translation>
    </message>
    <message>
        <source>The gate has several keyholes. The farthest key opens it.</source>
        <translation>В воротах несколько замочных скважин. Их открывает самый дальний ключ.</translation>
    </message>
    <message>
        <source>Bars that lead round the gate now open only from inside.</source>
        <translation>Решётки, ведущие в обход ворот, теперь открываются только изнутри.</translation>
    </message>
</context>
<context>
    <name>ItemTool</name>
    <message>
        <source>Click where the %1 goes. Esc leaves it for later.</source>
        <translation>Щёлкните там, где будет лежать %1. Esc — отложить на потом.</translation>
    </message>
    <message>
        <source>%1: click to place one, or drag to place many.</source>
        <translation>%1: щёлкните, чтобы разместить один объект, или протяните, чтобы разместить несколько.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Разместить: %1</translation>
    </message>
    <message>
        <source>%1: click to place it.</source>
        <translation>%1: щёлкните, чтобы разместить.</translation>
    </message>
</context>
<context>
    <name>JsonNode</name>
    <message>
        <source>this is not valid JSON, near “%1”</source>
        <translation>некорректный JSON рядом с «%1»</translation>
    </message>
    <message>
        <source>there are git conflict marks; finish the merge first</source>
        <translation>есть маркеры конфликта git; сначала завершите слияние</translation>
    </message>
    <message>
        <source>lists and objects are nested more than %1 deep</source>
        <translation>глубина вложенности списков и объектов превышает %1</translation>
    </message>
    <message>
        <source>the file ends too soon</source>
        <translation>файл неожиданно обрывается</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>строка %1: %2</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>объект</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>отсутствует «%1»</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>список</translation>
    </message>
    <message>
        <source>the list is too short</source>
        <translation>список слишком короткий</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>целое число от %1 до %2</translation>
    </message>
    <message>
        <source>text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>одно из значений %1</translation>
    </message>
    <message>
        <source>[x, y]</source>
        <translation>[x, y]</translation>
    </message>
    <message>
        <source>[x, y, width, height]</source>
        <translation>[x, y, ширина, высота]</translation>
    </message>
    <message>
        <source>it reaches past ±%1</source>
        <translation>прямоугольник выходит за пределы ±%1</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>ожидается %1, а найдено: %2</translation>
    </message>
    <message>
        <source>expected a colour, such as “#c0392b”</source>
        <translation>ожидается цвет, например «#c0392b»</translation>
    </message>
    <message>
        <source>expected a percentage from 0 to 100</source>
        <translation>ожидается процент от 0 до 100</translation>
    </message>
</context>
<context>
    <name>KindsDialog</name>
    <message>
        <source>Kinds of Item</source>
        <translation>Типы объектов</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Типы</translation>
    </message>
    <message>
        <source>New from This…</source>
        <translation>Новый на основе…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Цвет…</translation>
    </message>
    <message>
        <source>Image…</source>
        <translation>Изображение…</translation>
    </message>
    <message>
        <source>Choose Library…</source>
        <translation>Выбрать библиотеку…</translation>
    </message>
    <message>
        <source>Stop Using It</source>
        <translation>Отключить</translation>
    </message>
</context>
<context>
    <name>LevelReader</name>
    <message>
        <source>it has format version %1, and this Undercroft reads only up to version %2</source>
        <translation>версия формата — %1, а этот Undercroft читает только версии до %2 включительно</translation>
    </message>
    <message>
        <source>a level can have at most %1 rooms</source>
        <translation>число комнат на уровне не может превышать %1</translation>
    </message>
    <message>
        <source>“%1” was listed twice, and is now there once.</source>
        <translation>Запись «%1» встречалась дважды, оставлена одна.</translation>
    </message>
    <message>
        <source>The id “%1” was used twice. The second is now “%2”.</source>
        <translation>Идентификатор «%1» использован дважды. Второй заменён на «%2».</translation>
    </message>
    <message>
        <source>a room needs at least one rectangle</source>
        <translation>комнате нужен хотя бы один прямоугольник</translation>
    </message>
    <message>
        <source>Hallway “%1” has no floor and leads to a room that is missing, so it was left out.</source>
        <translation>Проход «%1» не имеет пола и ведёт в отсутствующую комнату, поэтому он пропущен.</translation>
    </message>
    <message>
        <source>Hallway “%1” leads to a room that is missing. Its floor is now a corridor.</source>
        <translation>Проход «%1» ведёт в отсутствующую комнату. Его пол стал коридором.</translation>
    </message>
    <message>
        <source>Hallway “%1” named a room that is missing. It now leads to %2.</source>
        <translation>Проход «%1» ссылался на отсутствующую комнату. Теперь он ведёт сюда: %2.</translation>
    </message>
    <message>
        <source>expected [1, 0], [-1, 0], [0, 1] or [0, -1]</source>
        <translation>ожидается [1, 0], [-1, 0], [0, 1] или [0, -1]</translation>
    </message>
    <message>
        <source>Door “%1” stands on no hallway, so it was left out.</source>
        <translation>Дверь «%1» стоит вне прохода, поэтому она пропущена.</translation>
    </message>
    <message>
        <source>Door “%1” named a hallway that is missing. It now belongs to the one under it.</source>
        <translation>Дверь «%1» ссылалась на отсутствующий проход. Теперь она относится к тому, в котором стоит.</translation>
    </message>
    <message>
        <source>Item “%1” named a zone that is missing. It is now one of your own.</source>
        <translation>Объект «%1» ссылался на отсутствующую зону. Теперь он считается размещённым вручную.</translation>
    </message>
</context>
<context>
    <name>LibraryFile</name>
    <message>
        <source>Cannot read the library %1: %2</source>
        <translation>Не удаётся прочитать библиотеку %1: %2</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>&amp;Расположение</translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation>В&amp;ыровнять</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>И&amp;нструменты</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Уровень</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>I&amp;slands</source>
        <translation>&amp;Острова</translation>
    </message>
    <message>
        <source>P&amp;roof</source>
        <translation>&amp;Доказательство</translation>
    </message>
    <message>
        <source>Pan&amp;els</source>
        <translation>&amp;Панели</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>There is no style called “%1”. The styles are: %2.</source>
        <translation>Стиля «%1» не существует. Доступные стили: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n room(s) would fit. Make the map larger, or the rooms fewer or smaller.</source>
        <translation>
            <numerusform>Помещается только %n комната. Увеличьте карту либо уменьшите число или размер комнат.</numerusform>
            <numerusform>Помещается только %n комнаты. Увеличьте карту либо уменьшите число или размер комнат.</numerusform>
            <numerusform>Помещается только %n комнат. Увеличьте карту либо уменьшите число или размер комнат.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n lock(s) would fit, and the recipe asks for %1. Add rooms, or ask for fewer locks.</source>
        <translation>
            <numerusform>Помещается максимум %n замок, а в рецепте указано %1. Добавьте комнат или уменьшите число замков.</numerusform>
            <numerusform>Помещается максимум %n замка, а в рецепте указано %1. Добавьте комнат или уменьшите число замков.</numerusform>
            <numerusform>Помещается максимум %n замков, а в рецепте указано %1. Добавьте комнат или уменьшите число замков.</numerusform>
        </translation>
    </message>
    <message>
        <source>So many rooms of that size would be more than %L1 cells of floor.</source>
        <translation>При таком количестве и размере комнат число клеток пола превысит %L1.</translation>
    </message>
    <message>
        <source>The smallest side of a room, %1, is greater than the largest, %2.</source>
        <translation>Наименьшая сторона комнаты (%1) больше наибольшей (%2).</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s) are pinned or in set pieces, but the recipe asks for only %1. Raise the room count, or unpin some.</source>
        <translation>
            <numerusform>%n комната закреплена или входит в заготовки, а в рецепте указано только %1. Увеличьте число комнат или открепите часть из них.</numerusform>
            <numerusform>%n комнаты закреплены или входят в заготовки, а в рецепте указано только %1. Увеличьте число комнат или открепите часть из них.</numerusform>
            <numerusform>%n комнат закреплены или входят в заготовки, а в рецепте указано только %1. Увеличьте число комнат или открепите часть из них.</numerusform>
        </translation>
    </message>
    <message>
        <source>You take the %1.</source>
        <translation>Вы берёте %1.</translation>
    </message>
    <message>
        <source>The %1 opens the door.</source>
        <translation>Дверь открыта: подошёл %1.</translation>
    </message>
    <message>
        <source>You find a secret door.</source>
        <translation>Вы находите потайную дверь.</translation>
    </message>
    <message>
        <source>The chest opens.</source>
        <translation>Сундук открывается.</translation>
    </message>
    <message>
        <source>The way down is locked. It needs the %1.</source>
        <translation>Спуск заперт. Нужен %1.</translation>
    </message>
    <message>
        <source>You found the way down.</source>
        <translation>Вы нашли спуск.</translation>
    </message>
    <message>
        <source>The door is locked. It needs the %1.</source>
        <translation>Дверь заперта. Нужен %1.</translation>
    </message>
    <message>
        <source>The door does not open from this side.</source>
        <translation>С этой стороны дверь не открывается.</translation>
    </message>
    <message numerus="yes">
        <source>Generated %n room(s).</source>
        <translation>
            <numerusform>Создана %n комната.</numerusform>
            <numerusform>Создано %n комнаты.</numerusform>
            <numerusform>Создано %n комнат.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n room(s), with contents and hallways.</source>
        <translation>
            <numerusform>Оставлена %n комната с содержимым и проходами.</numerusform>
            <numerusform>Оставлено %n комнаты с содержимым и проходами.</numerusform>
            <numerusform>Оставлено %n комнат с содержимым и проходами.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no space for that here.</source>
        <translation>Здесь для этого нет места.</translation>
    </message>
    <message>
        <source>The room would be too small for what it holds.</source>
        <translation>Комната станет слишком мала для своего содержимого.</translation>
    </message>
    <message>
        <source>That would leave nothing of it.</source>
        <translation>Тогда ничего не останется.</translation>
    </message>
    <message>
        <source>A level can have at most %L1 cells of floor.</source>
        <translation>Число клеток пола на уровне не может превышать %L1.</translation>
    </message>
    <message>
        <source>Rooms can be merged only if they are adjacent or joined by a hallway.</source>
        <translation>Объединить можно только смежные или соединённые проходом комнаты.</translation>
    </message>
    <message>
        <source>No hallway can be led that way.</source>
        <translation>Так проложить проход нельзя.</translation>
    </message>
    <message>
        <source>A door goes on a hallway, or in the wall between two rooms.</source>
        <translation>Дверь ставится в проходе или в стене между двумя комнатами.</translation>
    </message>
    <message>
        <source>An item has to be on the floor.</source>
        <translation>Объект должен находиться на полу.</translation>
    </message>
    <message>
        <source>That cell is taken. Only a chest can hold another item.</source>
        <translation>Эта клетка занята. Другой объект можно положить только в сундук.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <translation>Ничего не выделено.</translation>
    </message>
    <message>
        <source>Slain: %1.</source>
        <translation>Враг повержен: %1.</translation>
    </message>
    <message>
        <source>%1: you lose %2 health.</source>
        <translation>%1: вы теряете %2 ед. здоровья.</translation>
    </message>
    <message>
        <source>%1: you are poisoned.</source>
        <translation>%1: вы отравлены.</translation>
    </message>
    <message>
        <source>The poison costs you %1 health.</source>
        <translation>Яд отнимает у вас %1 ед. здоровья.</translation>
    </message>
    <message>
        <source>You regain %1 health.</source>
        <translation>Вы восстанавливаете %1 ед. здоровья.</translation>
    </message>
    <message>
        <source>You find %1 gold.</source>
        <translation>Вы находите золото: %1.</translation>
    </message>
    <message>
        <source>You die.</source>
        <translation>Вы погибаете.</translation>
    </message>
    <message>
        <source>Turns: %1. Health: %2. Damage taken: %3. Gold: %4. Monsters slain: %5.</source>
        <translation>Ходов: %1. Здоровье: %2. Получено урона: %3. Золото: %4. Повержено монстров: %5.</translation>
    </message>
    <message>
        <source>Every room was visited.</source>
        <translation>Посещены все комнаты.</translation>
    </message>
    <message>
        <source>Never visited: %1.</source>
        <translation>Ни разу не посещены: %1.</translation>
    </message>
    <message>
        <source>The level cannot be played, because it has no start on open floor.</source>
        <translation>На этом уровне нельзя играть: нет старта на свободном полу.</translation>
    </message>
    <message>
        <source>%1 loses %2 health.</source>
        <translation>%1 теряет здоровье: %2.</translation>
    </message>
    <message>
        <source>won %L1%; mean turns %L2, damage %L3</source>
        <translation>побед %L1%; в среднем ходов %L2, урона %L3</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>A level has only one start. Drag it to where you want it.</source>
        <translation>На уровне только один старт. Перетащите его в нужное место.</translation>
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
        <translation>Комната %1</translation>
    </message>
    <message>
        <source>Corridor at %1, %2</source>
        <translation>Коридор в точке %1, %2</translation>
    </message>
    <message>
        <source>Room at %1, %2</source>
        <translation>Комната в точке %1, %2</translation>
    </message>
    <message>
        <source>Hallway %1 – %2</source>
        <translation>Проход %1 – %2</translation>
    </message>
    <message>
        <source>Locked door (%1)</source>
        <translation>Запертая дверь (%1)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Местность</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 in every room</source>
        <translation>%1 в каждой комнате</translation>
    </message>
    <message>
        <source>%1 in every hallway</source>
        <translation>%1 в каждом проходе</translation>
    </message>
    <message>
        <source>%1 in rooms tagged %2</source>
        <translation>%1 в комнатах с тегом %2</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 a room</source>
        <translation>%1 на комнату</translation>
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
        <translation>где угодно</translation>
    </message>
    <message>
        <source>open floor</source>
        <translation>свободный пол</translation>
    </message>
    <message>
        <source>against a wall</source>
        <translation>у стены</translation>
    </message>
    <message>
        <source>in a corner</source>
        <translation>в углу</translation>
    </message>
    <message>
        <source>in a dead end</source>
        <translation>в тупике</translation>
    </message>
    <message>
        <source>in a hallway</source>
        <translation>в проходе</translation>
    </message>
    <message>
        <source>across a hallway</source>
        <translation>поперёк прохода</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Петли</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Тупики</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Возвраты</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Rusher</source>
        <translation>Торопыга</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Исследователь</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Осторожный</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>the hallway between %1 and %2</source>
        <translation>проход %1 – %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Way down</source>
        <translation>Спуск</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Вход</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Сундук</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Золото</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Лечение</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Шипы</translation>
    </message>
    <message>
        <source>Rat</source>
        <translation>Крыса</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Летучая мышь</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Слизень</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Паук</translation>
    </message>
    <message>
        <source>Goblin</source>
        <translation>Гоблин</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Призрак</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Столб</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Колонна</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Факел</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Скелет</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Бочка</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Обломки</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Грибы</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Арка</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Дверь</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Потайная дверь</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Запертая дверь</translation>
    </message>
    <message>
        <source>One-way door</source>
        <translation>Односторонняя дверь</translation>
    </message>
    <message>
        <source>red key</source>
        <translation>красный ключ</translation>
    </message>
    <message>
        <source>green key</source>
        <translation>зелёный ключ</translation>
    </message>
    <message>
        <source>blue key</source>
        <translation>синий ключ</translation>
    </message>
    <message>
        <source>yellow key</source>
        <translation>жёлтый ключ</translation>
    </message>
    <message>
        <source>purple key</source>
        <translation>фиолетовый ключ</translation>
    </message>
    <message>
        <source>orange key</source>
        <translation>оранжевый ключ</translation>
    </message>
    <message>
        <source>small key</source>
        <translation>маленький ключ</translation>
    </message>
    <message>
        <source>key</source>
        <translation>ключ</translation>
    </message>
    <message>
        <source>“%1” key</source>
        <translation>ключ «%1»</translation>
    </message>
    <message>
        <source>The Usual</source>
        <translation>Как обычно</translation>
    </message>
    <message>
        <source>One-Shot</source>
        <translation>Ваншот</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation>Катакомбы</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>Старая школа</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Крепость</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Храм</translation>
    </message>
    <message>
        <source>Great Halls</source>
        <translation>Большие залы</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Россыпь</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>План здания</translation>
    </message>
    <message>
        <source>Cyclic</source>
        <translation>Циклы</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Комнаты</translation>
    </message>
    <message>
        <source>Smallest side</source>
        <translation>Мин. сторона</translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation>Макс. сторона</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Плотность</translation>
    </message>
    <message>
        <source>Max gap</source>
        <translation>Макс. зазор</translation>
    </message>
    <message>
        <source>Hallway width</source>
        <translation>Ширина прохода</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Замки</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Round rooms</source>
        <translation>Круглые</translation>
    </message>
    <message>
        <source>L, T and cross</source>
        <translation>Г, Т и крест</translation>
    </message>
    <message>
        <source>Secret doors</source>
        <translation>Потайные двери</translation>
    </message>
    <message>
        <source>Map width</source>
        <translation>Ширина карты</translation>
    </message>
    <message>
        <source>Map height</source>
        <translation>Высота карты</translation>
    </message>
    <message>
        <source>How many rooms the level has.</source>
        <translation>Сколько комнат на уровне.</translation>
    </message>
    <message>
        <source>The shortest side of a room, in cells.</source>
        <translation>Наименьшая сторона комнаты, в клетках.</translation>
    </message>
    <message>
        <source>The longest side of a room, in cells.</source>
        <translation>Наибольшая сторона комнаты, в клетках.</translation>
    </message>
    <message>
        <source>How tightly rooms are packed.</source>
        <translation>Насколько плотно расположены комнаты.</translation>
    </message>
    <message>
        <source>Extra hallways for each hundred rooms.</source>
        <translation>Число дополнительных проходов на сто комнат.</translation>
    </message>
    <message>
        <source>How many cells apart two rooms can be and still count as adjacent.</source>
        <translation>Наибольшее расстояние в клетках, при котором две комнаты считаются смежными.</translation>
    </message>
    <message>
        <source>The width of hallways, in cells.</source>
        <translation>Ширина проходов, в клетках.</translation>
    </message>
    <message>
        <source>How many differently named locks there are.</source>
        <translation>Сколько на уровне замков с разными названиями.</translation>
    </message>
    <message>
        <source>Which floor of the dungeon this is. Deeper floors are harder.</source>
        <translation>Какой это этаж подземелья. Чем глубже, тем сложнее.</translation>
    </message>
    <message>
        <source>The percentage of rooms that are round or octagonal.</source>
        <translation>Процент круглых и восьмиугольных комнат.</translation>
    </message>
    <message>
        <source>The percentage of rooms that are L, T or cross shaped.</source>
        <translation>Процент Г-образных, Т-образных и крестообразных комнат.</translation>
    </message>
    <message>
        <source>The percentage of dead ends that loops leave alone.</source>
        <translation>Процент тупиков, которые не замыкаются в петли.</translation>
    </message>
    <message>
        <source>The percentage of dead ends and loops that get a secret door.</source>
        <translation>Процент тупиков и петель с потайной дверью.</translation>
    </message>
    <message>
        <source>The most cells across, or 0 for any.</source>
        <translation>Наибольшая ширина в клетках; 0 — без ограничений.</translation>
    </message>
    <message>
        <source>The most cells down, or 0 for any.</source>
        <translation>Наибольшая высота в клетках; 0 — без ограничений.</translation>
    </message>
    <message>
        <source>Treasure rooms</source>
        <translation>Сокровищницы</translation>
    </message>
    <message>
        <source>The last room</source>
        <translation>Последняя комната</translation>
    </message>
    <message>
        <source>Dangerous rooms</source>
        <translation>Опасные комнаты</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Монстры</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Добыча</translation>
    </message>
    <message>
        <source>Hallway traps</source>
        <translation>Ловушки в проходах</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>Декор</translation>
    </message>
</context>
<context>
    <name>PdfPages</name>
    <message>
        <source>One square is %1 feet.</source>
        <translation>Одна клетка — %1 фт.</translation>
    </message>
    <message>
        <source>at one inch a cell it would take more than %1 pages. Export a smaller frame, or fit it on one page</source>
        <translation>в масштабе один дюйм на клетку число страниц превысит %1. Уменьшите рамку экспорта или уместите всё на одной странице</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Строка %1, столбец %2</translation>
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
        <translation>Всегда проходим</translation>
    </message>
    <message>
        <source>Can get stuck</source>
        <translation>Можно застрять</translation>
    </message>
    <message>
        <source>Unwinnable</source>
        <translation>Непроходим</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Не определено</translation>
    </message>
    <message>
        <source>No floor leads from the start to the way down in %1.</source>
        <translation>От старта нет пути по полу до спуска (%1).</translation>
    </message>
    <message>
        <source>The lock in %1 needs the %2, and the level has none.</source>
        <translation>Для замка (%1) нужен %2, но на уровне его нет.</translation>
    </message>
    <message>
        <source>The %1 in %2 lies behind the door that it opens.</source>
        <translation>%2: %1 лежит за дверью, которую он открывает.</translation>
    </message>
    <message>
        <source>The %1 in %2 is needed, but cannot be reached.</source>
        <translation>%2: %1 нужен, но до него не добраться.</translation>
    </message>
    <message>
        <source>Something solid blocks the only way, in %1: %2.</source>
        <translation>Единственный путь перекрыт препятствием (%1): %2.</translation>
    </message>
    <message>
        <source>The only way leads through the one-way door in %1, from the wrong side.</source>
        <translation>Единственный путь ведёт через одностороннюю дверь (%1), но не с той стороны.</translation>
    </message>
    <message>
        <source>There are too few small keys to get to the way down in %1.</source>
        <translation>Маленьких ключей не хватает, чтобы добраться до спуска (%1).</translation>
    </message>
    <message>
        <source>A player who goes through the door in %1 may be left with no way to win.</source>
        <translation>Пройдя через дверь (%1), игрок может лишиться возможности победить.</translation>
    </message>
    <message>
        <source>A player who spends a small key on the door in %1 may be left with no way to win.</source>
        <translation>Потратив маленький ключ на дверь (%1), игрок может лишиться возможности победить.</translation>
    </message>
    <message>
        <source>A player can be left with no way to win.</source>
        <translation>Игрок может лишиться возможности победить.</translation>
    </message>
    <message>
        <source>The level has no start on open floor.</source>
        <translation>На уровне нет старта на свободном полу.</translation>
    </message>
    <message>
        <source>The level has no way down.</source>
        <translation>На уровне нет спуска.</translation>
    </message>
    <message>
        <source>%1 and %2 overlap.</source>
        <translation>%1 и %2 перекрываются.</translation>
    </message>
    <message>
        <source>%1 no longer fits between its rooms.</source>
        <translation>%1 больше не подходит к своим комнатам.</translation>
    </message>
    <message>
        <source>%1 is broken: there is no space for it. Move a room to make some.</source>
        <translation>%1: путь разорван, для него нет места. Сдвиньте комнату, чтобы освободить его.</translation>
    </message>
    <message>
        <source>%1 is off the floor, at %2.</source>
        <translation>%1: объект находится вне пола (%2).</translation>
    </message>
    <message>
        <source>There are too many ways to spend keys and pass one-way doors to try them all.</source>
        <translation>Способов потратить ключи и пройти односторонние двери слишком много, чтобы проверить все.</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>Не добраться: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more room(s) cannot be reached.</source>
        <translation>
            <numerusform>Не добраться: %1 и ещё %n комната.</numerusform>
            <numerusform>Не добраться: %1 и ещё %n комнаты.</numerusform>
            <numerusform>Не добраться: %1 и ещё %n комнат.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2 cannot be reached.</source>
        <translation>Не добраться: %1 (%2).</translation>
    </message>
    <message>
        <source>The lock in %1 guards nothing: both sides can be reached without the %2.</source>
        <translation>Замок (%1) ничего не защищает: чтобы попасть на обе стороны, %2 не нужен.</translation>
    </message>
    <message>
        <source>The %1 in %2 opens nothing.</source>
        <translation>%2: %1 ничего не открывает.</translation>
    </message>
    <message>
        <source>The level cannot be won without finding the secret door in %1.</source>
        <translation>Уровень нельзя пройти, не найдя потайную дверь (%1).</translation>
    </message>
    <message>
        <source>%1: %2 of %3 placed. The rule “%4” ran out of cells.</source>
        <translation>%1: размещено %2 из %3. Правилу «%4» не хватило клеток.</translation>
    </message>
    <message>
        <source>The way down in %1 leads to “%2”, which is missing.</source>
        <translation>Спуск (%1) ведёт к файлу «%2», которого нет.</translation>
    </message>
    <message>
        <source>Add a Start</source>
        <translation>Добавить старт</translation>
    </message>
    <message>
        <source>Add a Way Down</source>
        <translation>Добавить спуск</translation>
    </message>
    <message>
        <source>Recompute Hallways</source>
        <translation>Пересчитать проходы</translation>
    </message>
    <message>
        <source>Add the Key</source>
        <translation>Добавить ключ</translation>
    </message>
    <message>
        <source>Move the Key Within Reach</source>
        <translation>Перенести ключ в доступное место</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Move It to the Floor</source>
        <translation>Перенести на пол</translation>
    </message>
    <message>
        <source>Make It a Plain Door</source>
        <translation>Сделать обычной дверью</translation>
    </message>
    <message>
        <source>Push Them Apart</source>
        <translation>Раздвинуть</translation>
    </message>
    <message>
        <source>Two rooms have the number %1.</source>
        <translation>У двух комнат номер %1.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Название:</translation>
    </message>
</context>
<context>
    <name>RoomKey</name>
    <message>
        <source>Room %1: %2</source>
        <translation>Комната %1: %2</translation>
    </message>
    <message>
        <source>Between rooms %1 and %2</source>
        <translation>Между комнатами %1 и %2</translation>
    </message>
    <message>
        <source>Between %1 and %2</source>
        <translation>Проход: %1 — %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (in a chest)</source>
        <translation>%1 (в сундуке)</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>Опасность: %1</translation>
    </message>
    <message>
        <source>Contents: %1</source>
        <translation>Содержимое: %1</translation>
    </message>
    <message>
        <source>Doors: %1</source>
        <translation>Двери: %1</translation>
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
        <translation>Протяните, чтобы нарисовать комнату. С Shift — добавить к комнате, с Ctrl — вырезать из неё. С Alt новая комната не соединяется с другими.</translation>
    </message>
    <message>
        <source>Draw Room</source>
        <translation>Нарисовать комнату</translation>
    </message>
    <message>
        <source>Cut from Room</source>
        <translation>Вырезать из комнаты</translation>
    </message>
    <message>
        <source>Add to Room</source>
        <translation>Добавить к комнате</translation>
    </message>
    <message>
        <source>Drag from one corner of the room to the other.</source>
        <translation>Протяните от одного угла комнаты к другому.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Drag a room, a hallway, a door or an item. Shift adds to the selection, and Alt-click picks what lies beneath.</source>
        <translation>Перетащите комнату, проход, дверь или объект. Shift добавляет к выделению, щелчок с Alt выбирает то, что лежит ниже.</translation>
    </message>
    <message>
        <source>Move Door</source>
        <translation>Переместить дверь</translation>
    </message>
    <message>
        <source>Steer Hallway</source>
        <translation>Направить проход</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>Переместить выделенное</translation>
    </message>
    <message>
        <source>Drag Room</source>
        <translation>Перетащить комнату</translation>
    </message>
    <message>
        <source>Drag Rooms</source>
        <translation>Перетащить комнаты</translation>
    </message>
    <message>
        <source>Move Item</source>
        <translation>Переместить объект</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>%1: click to place it.</source>
        <translation>%1: щёлкните, чтобы разместить.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Разместить: %1</translation>
    </message>
</context>
<context>
    <name>TextMapReader</name>
    <message>
        <source>the map has more than %L1 cells, or reaches past ±%2</source>
        <translation>число клеток карты превышает %L1, или она выходит за пределы ±%2</translation>
    </message>
    <message>
        <source>These characters are not known, and became plain floor: %1</source>
        <translation>Эти символы неизвестны и стали обычным полом: %1</translation>
    </message>
</context>
<context>
    <name>WatabouReader</name>
    <message>
        <source>expected a step of one cell</source>
        <translation>ожидается шаг в одну клетку</translation>
    </message>
    <message>
        <source>Door type %1 is not known, so it became open floor.</source>
        <translation>Тип двери %1 неизвестен, поэтому она стала свободным полом.</translation>
    </message>
    <message>
        <source>The door at %1, %2 is not in a wall, so it was left out.</source>
        <translation>Дверь в точке %1, %2 стоит не в стене, поэтому она пропущена.</translation>
    </message>
    <message>
        <source>Columns with no free floor under them were left out.</source>
        <translation>Колонны, под которыми нет свободного пола, пропущены.</translation>
    </message>
</context>
<context>
    <name>WaterTool</name>
    <message>
        <source>Drag to flood the floor. Ctrl-drag dries it. Water blocks nothing.</source>
        <translation>Протяните, чтобы затопить пол. С Ctrl — осушить. Вода ничему не мешает.</translation>
    </message>
    <message>
        <source>Remove Water</source>
        <translation>Убрать воду</translation>
    </message>
    <message>
        <source>Add Water</source>
        <translation>Добавить воду</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Undercroft</source>
        <translation>Добро пожаловать в Undercroft</translation>
    </message>
    <message>
        <source>Drag a room, and the level follows. Regenerate, and your own work stays. Press F5 to play.</source>
        <translation>Перетащите комнату — уровень подстроится. Пересоздайте его — ваши правки останутся. Нажмите F5, чтобы сыграть.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
    <message>
        <source>Show this at start</source>
        <translation>Показывать при запуске</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Empty Level</source>
        <translation>Пустой уровень</translation>
    </message>
    <message>
        <source>Use This Level</source>
        <translation>Взять этот уровень</translation>
    </message>
</context>
<context>
    <name>ZoneTool</name>
    <message>
        <source>Drag to add to the selected zone, or to begin one. Ctrl-drag cuts. Esc ends this zone, so that the next drag begins another.</source>
        <translation>Протяните, чтобы расширить выделенную зону или начать новую. С Ctrl — вырезать. Esc завершает зону, чтобы можно было начать следующую.</translation>
    </message>
    <message>
        <source>Cut from Zone</source>
        <translation>Вырезать из зоны</translation>
    </message>
    <message>
        <source>Draw Zone</source>
        <translation>Нарисовать зону</translation>
    </message>
</context>
<context>
    <name>ZonesPanel</name>
    <message>
        <source>Zones</source>
        <translation>Зоны</translation>
    </message>
    <message>
        <source>Add a zone</source>
        <translation>Добавить зону</translation>
    </message>
    <message>
        <source>Delete the zone</source>
        <translation>Удалить зону</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Перебросить</translation>
    </message>
    <message>
        <source>Reroll All</source>
        <translation>Перебросить все</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Добавить правило</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Удалить правило</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Тег</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A level editor for dungeons.</source>
        <translation>Редактор уровней для подземелий.</translation>
    </message>
    <message>
        <source>A level to open or import.</source>
        <translation>Уровень, который нужно открыть или импортировать.</translation>
    </message>
</context>
<context>
    <name>undercroft::BotsPanel</name>
    <message>
        <source>Let the B&amp;ots Play</source>
        <translation>Запустить &amp;ботов</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>A rusher, an explorer and a cautious player take turns. They know only what they have seen.</source>
        <translation>Торопыга, исследователь и осторожный игрок играют по очереди. Они знают только то, что видели.</translation>
    </message>
    <message>
        <source>%1. %2 won on turn %3</source>
        <translation>%1. %2: победа на ходу %3</translation>
    </message>
    <message>
        <source>%1. %2 died on turn %3</source>
        <translation>%1. %2: гибель на ходу %3</translation>
    </message>
    <message>
        <source>%1. %2 gave up on turn %3</source>
        <translation>%1. %2: сдался на ходу %3</translation>
    </message>
    <message>
        <source>Health over a game</source>
        <translation>Здоровье по ходу партии</translation>
    </message>
</context>
<context>
    <name>undercroft::CommandPalette</name>
    <message>
        <source>Find a Command</source>
        <translation>Найти команду</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
</context>
<context>
    <name>undercroft::EditCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Выделить в&amp;сё</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>С&amp;нять выделение</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>&amp;Инвертировать выделение</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Закрепить</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Открепить</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Save as &amp;Stamp…</source>
        <translation>Сохранить как &amp;штамп…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>The clipboard holds no part of a level (%1).</source>
        <translation>В буфере обмена нет фрагмента уровня (%1).</translation>
    </message>
    <message>
        <source>Save as Stamp</source>
        <translation>Сохранить как штамп</translation>
    </message>
    <message>
        <source>“%1” is now among the items.</source>
        <translation>Штамп «%1» добавлен к объектам.</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>Повернуть в&amp;право</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Повернуть в&amp;лево</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Отразить по &amp;горизонтали</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Отразить по в&amp;ертикали</translation>
    </message>
    <message>
        <source>&amp;Merge Rooms</source>
        <translation>&amp;Объединить комнаты</translation>
    </message>
    <message>
        <source>Clear &amp;Waypoints</source>
        <translation>Убрать путевые &amp;точки</translation>
    </message>
    <message>
        <source>Align Left Edges</source>
        <translation>Выровнять по левому краю</translation>
    </message>
    <message>
        <source>Align Centres</source>
        <translation>Выровнять по центру</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>Выровнять по правому краю</translation>
    </message>
    <message>
        <source>Align Top Edges</source>
        <translation>Выровнять по верхнему краю</translation>
    </message>
    <message>
        <source>Align Middles</source>
        <translation>Выровнять по середине</translation>
    </message>
    <message>
        <source>Align Bottom Edges</source>
        <translation>Выровнять по нижнему краю</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Сдвинуть</translation>
    </message>
    <message>
        <source>Pin &amp;or Unpin</source>
        <translation>Закрепить или открепит&amp;ь</translation>
    </message>
    <message>
        <source>Duplicat&amp;e</source>
        <translation>Ду&amp;блировать</translation>
    </message>
    <message>
        <source>Spl&amp;it Room</source>
        <translation>Ра&amp;зделить комнату</translation>
    </message>
</context>
<context>
    <name>undercroft::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>%1 (.%2)</source>
        <translation>%1 (.%2)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Для кого</translation>
    </message>
    <message>
        <source>The game master</source>
        <translation>Для мастера</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Для игроков</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Тушь</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Ночь</translation>
    </message>
    <message>
        <source>Pixels a cell</source>
        <translation>Пикселей на клетку</translation>
    </message>
    <message>
        <source>Feet a cell</source>
        <translation>Футов на клетку</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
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
        <translation>Дюйм на клетку, на нескольких страницах</translation>
    </message>
    <message>
        <source>Save ink</source>
        <translation>Экономить чернила</translation>
    </message>
    <message>
        <source>Export again on every save</source>
        <translation>Экспортировать при каждом сохранении</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспортировать…</translation>
    </message>
    <message>
        <source>Keep the same frame in every export</source>
        <translation>Одна и та же рамка при каждом экспорте</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
</context>
<context>
    <name>undercroft::FieldForm</name>
    <message>
        <source>Mixed</source>
        <translation>Разные</translation>
    </message>
</context>
<context>
    <name>undercroft::FileCommands</name>
    <message>
        <source>&amp;New Empty Level</source>
        <translation>&amp;Новый пустой уровень</translation>
    </message>
    <message>
        <source>New &amp;Generated Level</source>
        <translation>Новый с&amp;генерированный уровень</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспортировать…</translation>
    </message>
    <message>
        <source>Export Aga&amp;in</source>
        <translation>&amp;Повторить экспорт</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>&amp;Закрыть окно</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Не&amp;давние файлы</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Сохранить изменения в «%1»?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Levels and maps (*.undercroft *.json *.txt);;All files (*)</source>
        <translation>Уровни и карты (*.undercroft *.json *.txt);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Открытие…</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program. Load that version? Undo brings yours back.</source>
        <translation>Файл «%1» изменён другой программой. Загрузить эту версию? Команда «Отменить» вернёт вашу.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перезагрузить</translation>
    </message>
    <message>
        <source>The file was changed by another program, and has been reloaded.</source>
        <translation>Файл был изменён другой программой и загружен заново.</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program. Replace that version with yours?</source>
        <translation>Файл «%1» изменён другой программой. Заменить эту версию вашей?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Change Export Settings</source>
        <translation>Изменить настройки экспорта</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Заменить %1?</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Экспортировано: %1</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Запись…</translation>
    </message>
    <message>
        <source>Cancelled. The file is as it was.</source>
        <translation>Отменено. Файл не изменился.</translation>
    </message>
    <message>
        <source>level</source>
        <translation>уровень</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>Нет недавних файлов</translation>
    </message>
    <message>
        <source>-players</source>
        <translation>-игрокам</translation>
    </message>
</context>
<context>
    <name>undercroft::Gallery</name>
    <message>
        <source>Any</source>
        <translation>Любое</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1, не менее</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1, не более</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>Click a level to take it. Undo brings yours back.</source>
        <translation>Щёлкните по уровню, чтобы взять его. Команда «Отменить» вернёт ваш.</translation>
    </message>
    <message numerus="yes">
        <source>Of %L1 seeds, %n met every wish. The rest come nearest.</source>
        <translation>
            <numerusform>Всем пожеланиям отвечает %n сид из %L1. Остальные подходят ближе всего.</numerusform>
            <numerusform>Всем пожеланиям отвечают %n сида из %L1. Остальные подходят ближе всего.</numerusform>
            <numerusform>Всем пожеланиям отвечают %n сидов из %L1. Остальные подходят ближе всего.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution %1, backtracking %2
Loops %3, dead ends %4
Size %5</source>
        <translation>Решение: %1, возвраты: %2
Петли: %3, тупики: %4
Размер: %5</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Сид %1</translation>
    </message>
</context>
<context>
    <name>undercroft::GeneratorPanel</name>
    <message>
        <source>Up to 2</source>
        <translation>До 2</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Любая</translation>
    </message>
    <message>
        <source>Change Recipe</source>
        <translation>Изменить рецепт</translation>
    </message>
    <message>
        <source>Save These Settings…</source>
        <translation>Сохранить эти настройки…</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>Сохранить шаблон</translation>
    </message>
    <message>
        <source>Save some rooms as a stamp to use them here</source>
        <translation>Сохраните комнаты как штамп, чтобы использовать их здесь</translation>
    </message>
</context>
<context>
    <name>undercroft::HelpCommands</name>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Приветствие</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Найти команду…</translation>
    </message>
    <message>
        <source>&amp;About Undercroft</source>
        <translation>&amp;О программе Undercroft</translation>
    </message>
    <message>
        <source>About Undercroft</source>
        <translation>О программе Undercroft</translation>
    </message>
    <message>
        <source>Undercroft %1, a level editor for dungeons.

The German and Russian texts are model-translated.</source>
        <translation>Undercroft %1 — редактор уровней для подземелий.

Немецкие и русские тексты переведены языковой моделью.</translation>
    </message>
    <message>
        <source>The language changes when Undercroft is next started.</source>
        <translation>Язык изменится при следующем запуске Undercroft.</translation>
    </message>
    <message>
        <source>The System&apos;s Language</source>
        <translation>Язык системы</translation>
    </message>
</context>
<context>
    <name>undercroft::Inspector</name>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Теги</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Изменить: %1</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Номер</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Комната</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Коридор</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Закреплено</translation>
    </message>
    <message>
        <source>Hallway width</source>
        <translation>Ширина прохода</translation>
    </message>
    <message>
        <source>Route is pinned</source>
        <translation>Путь закреплён</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Дверь</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Замок</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>Ведёт</translation>
    </message>
    <message>
        <source>North or west</source>
        <translation>На север или запад</translation>
    </message>
    <message>
        <source>South or east</source>
        <translation>На юг или восток</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Opening message</source>
        <translation>Вступление</translation>
    </message>
    <message>
        <source>Keys on arrival</source>
        <translation>Ключи на старте</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s)</source>
        <translation>
            <numerusform>%n элемент</numerusform>
            <numerusform>%n элемента</numerusform>
            <numerusform>%n элементов</numerusform>
        </translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Ведёт в</translation>
    </message>
</context>
<context>
    <name>undercroft::IslandsOverlay</name>
    <message numerus="yes">
        <source>%n island(s)</source>
        <translation>
            <numerusform>%n остров</numerusform>
            <numerusform>%n острова</numerusform>
            <numerusform>%n островов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undercroft::ItemPalette</name>
    <message>
        <source>Search items and stamps</source>
        <translation>Поиск объектов и штампов</translation>
    </message>
    <message>
        <source>Items and stamps</source>
        <translation>Объекты и штампы</translation>
    </message>
    <message>
        <source>Kinds…</source>
        <translation>Типы…</translation>
    </message>
    <message>
        <source>Delete Stamp…</source>
        <translation>Удалить штамп…</translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation>Удалить штамп</translation>
    </message>
    <message>
        <source>Delete this stamp from the library? That cannot be undone.</source>
        <translation>Удалить этот штамп из библиотеки? Это действие нельзя отменить.</translation>
    </message>
</context>
<context>
    <name>undercroft::KindsDialog</name>
    <message>
        <source>Gem</source>
        <translation>Самоцвет</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Glyph</source>
        <translation>Значок</translation>
    </message>
    <message>
        <source>Drawing order</source>
        <translation>Порядок отрисовки</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Препятствие</translation>
    </message>
    <message>
        <source>Keep in the library</source>
        <translation>Хранить в библиотеке</translation>
    </message>
    <message>
        <source>New Kind</source>
        <translation>Новый тип</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>Выбор изображения</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.bmp *.gif *.svg)</source>
        <translation>Изображения (*.png *.jpg *.jpeg *.bmp *.gif *.svg)</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>Не удаётся открыть %1: %2</translation>
    </message>
    <message>
        <source>Choose or Create a Library</source>
        <translation>Выбор или создание библиотеки</translation>
    </message>
    <message>
        <source>Libraries (*.json)</source>
        <translation>Библиотеки (*.json)</translation>
    </message>
    <message>
        <source>No library</source>
        <translation>Нет библиотеки</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Change Kinds</source>
        <translation>Изменить типы</translation>
    </message>
</context>
<context>
    <name>undercroft::LayersPanel</name>
    <message>
        <source>Rooms</source>
        <translation>Комнаты</translation>
    </message>
    <message>
        <source>Hallways</source>
        <translation>Проходы</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Двери</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Зоны</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Местность</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Блок.</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Виден</translation>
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
        <translation>&amp;Пересоздать</translation>
    </message>
    <message>
        <source>Regenerate with a &amp;New Seed</source>
        <translation>Пересоздать с &amp;новым сидом</translation>
    </message>
    <message>
        <source>Regenerate &amp;Selected Rooms</source>
        <translation>Пере&amp;создать выделенные комнаты</translation>
    </message>
    <message>
        <source>Regenerate Selected Rooms</source>
        <translation>Пересоздать выделенные комнаты</translation>
    </message>
    <message>
        <source>&amp;Add Rooms…</source>
        <translation>&amp;Добавить комнаты…</translation>
    </message>
    <message>
        <source>Reroll &amp;Hallways</source>
        <translation>Перебросить про&amp;ходы</translation>
    </message>
    <message>
        <source>Reroll &amp;Locks</source>
        <translation>Перебросить &amp;замки</translation>
    </message>
    <message>
        <source>Reroll &amp;Contents</source>
        <translation>Перебросить содер&amp;жимое</translation>
    </message>
    <message>
        <source>S&amp;pread</source>
        <translation>&amp;Раздвинуть</translation>
    </message>
    <message>
        <source>C&amp;ompact</source>
        <translation>&amp;Уплотнить</translation>
    </message>
    <message>
        <source>&amp;Unpin All</source>
        <translation>&amp;Открепить всё</translation>
    </message>
    <message>
        <source>Renu&amp;mber Rooms</source>
        <translation>Перенумеровать &amp;комнаты</translation>
    </message>
    <message>
        <source>Recompute Adjacency and Hall&amp;ways</source>
        <translation>Перес&amp;читать смежность и проходы</translation>
    </message>
    <message>
        <source>Replay the &amp;Jostling</source>
        <translation>Показать раста&amp;лкивание комнат</translation>
    </message>
    <message>
        <source>&amp;Kinds of Item…</source>
        <translation>&amp;Типы объектов…</translation>
    </message>
    <message>
        <source>Those rooms are pinned, so they stay.</source>
        <translation>Эти комнаты закреплены, поэтому останутся.</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Пересоздать</translation>
    </message>
    <message>
        <source>Add Rooms</source>
        <translation>Добавить комнаты</translation>
    </message>
    <message>
        <source>How many more rooms?</source>
        <translation>Сколько комнат добавить?</translation>
    </message>
    <message>
        <source>Recompute Hallways</source>
        <translation>Пересчитать проходы</translation>
    </message>
    <message>
        <source>No hallway needed to change.</source>
        <translation>Менять проходы не потребовалось.</translation>
    </message>
    <message numerus="yes">
        <source>Rerouted or added %n hallway(s).</source>
        <translation>
            <numerusform>Переложен или добавлен %n проход.</numerusform>
            <numerusform>Переложено или добавлено %n прохода.</numerusform>
            <numerusform>Переложено или добавлено %n проходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hallway(s) cannot be routed.</source>
        <translation>
            <numerusform>Не удаётся проложить %n проход.</numerusform>
            <numerusform>Не удаётся проложить %n прохода.</numerusform>
            <numerusform>Не удаётся проложить %n проходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay the Jostling</source>
        <translation>Показать расталкивание комнат</translation>
    </message>
    <message>
        <source>Only rooms that the scatter style made from this recipe were jostled.</source>
        <translation>Расталкивались только комнаты, созданные по этому рецепту в стиле «Россыпь».</translation>
    </message>
    <message>
        <source>Seed Galler&amp;y…</source>
        <translation>Галере&amp;я сидов…</translation>
    </message>
    <message>
        <source>Nothing changed. Whatever is pinned stays as it is.</source>
        <translation>Ничего не изменилось. Всё закреплённое остаётся как есть.</translation>
    </message>
</context>
<context>
    <name>undercroft::MainWindow</name>
    <message>
        <source>New &amp;Window</source>
        <translation>Но&amp;вое окно</translation>
    </message>
    <message>
        <source>an untitled level</source>
        <translation>уровень без названия</translation>
    </message>
    <message>
        <source>Undercroft did not close properly. There is unsaved work on %1, from %2. Open it?</source>
        <translation>Работа Undercroft завершилась некорректно. Есть несохранённые изменения: %1 (%2). Открыть?</translation>
    </message>
    <message>
        <source>WASD or the arrows walk, Space waits, Backspace takes back a turn and Esc returns.</source>
        <translation>WASD или стрелки — идти, пробел — ждать, Backspace — ход назад, Esc — вернуться.</translation>
    </message>
</context>
<context>
    <name>undercroft::MapView</name>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
</context>
<context>
    <name>undercroft::OutlinePanel</name>
    <message>
        <source>Search names, tags and notes</source>
        <translation>Поиск по названиям, тегам и заметкам</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Структура</translation>
    </message>
</context>
<context>
    <name>undercroft::PlayPane</name>
    <message>
        <source>&amp;Play</source>
        <translation>И&amp;грать</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>&amp;Играть отсюда</translation>
    </message>
    <message>
        <source>&amp;Show Me the Route</source>
        <translation>Показать ма&amp;ршрут</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Начать &amp;заново</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Ход &amp;назад</translation>
    </message>
    <message>
        <source>&amp;Fog</source>
        <translation>&amp;Туман</translation>
    </message>
    <message>
        <source>&amp;Monsters</source>
        <translation>&amp;Монстры</translation>
    </message>
    <message>
        <source>&amp;Damage</source>
        <translation>&amp;Урон</translation>
    </message>
    <message>
        <source>B&amp;eside the Map</source>
        <translation>Рядом с &amp;картой</translation>
    </message>
    <message>
        <source>Finding the Route</source>
        <translation>Поиск маршрута</translation>
    </message>
    <message>
        <source>There is no route to show, because the level cannot be won.</source>
        <translation>Маршрута нет, потому что уровень непроходим.</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Going down…</source>
        <translation>Спускаемся…</translation>
    </message>
    <message>
        <source>Starting the Game</source>
        <translation>Запуск игры</translation>
    </message>
    <message>
        <source>This floor was generated. The editor still has the one that you began on.</source>
        <translation>Этот этаж сгенерирован. В редакторе остаётся тот, с которого вы начали.</translation>
    </message>
    <message>
        <source>This is %1. The editor still has the floor that you began on.</source>
        <translation>Это %1. В редакторе остаётся этаж, с которого вы начали.</translation>
    </message>
</context>
<context>
    <name>undercroft::PlayView</name>
    <message>
        <source>Play view</source>
        <translation>Окно игры</translation>
    </message>
    <message>
        <source>Press a key to take over, or Esc to return.</source>
        <translation>Нажмите любую клавишу, чтобы взять управление, или Esc, чтобы вернуться.</translation>
    </message>
    <message>
        <source>WASD, the arrows or a click to walk. Space waits. Esc returns to the editor.</source>
        <translation>WASD, стрелки или щелчок — идти. Пробел — ждать. Esc — в редактор.</translation>
    </message>
    <message>
        <source>Enter goes down. R plays again. Esc returns to the editor.</source>
        <translation>Enter — спуститься. R — начать заново. Esc — в редактор.</translation>
    </message>
    <message>
        <source>Backspace takes back a turn. R plays again. Esc returns to the editor.</source>
        <translation>Backspace — ход назад. R — начать заново. Esc — в редактор.</translation>
    </message>
</context>
<context>
    <name>undercroft::ProblemsPanel</name>
    <message>
        <source>Show Me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>An accepted problem is intended. It is saved with the level, and no longer fails a check.</source>
        <translation>Принятая проблема — часть замысла. Она сохраняется вместе с уровнем и больше не мешает пройти проверку.</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Принято: %1</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>И ещё %n проблема.</numerusform>
            <numerusform>И ещё %n проблемы.</numerusform>
            <numerusform>И ещё %n проблем.</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems. Whatever the player does, the level can still be won.</source>
        <translation>Проблем нет. Что бы ни делал игрок, уровень остаётся проходимым.</translation>
    </message>
    <message>
        <source>On opening: %1</source>
        <translation>При открытии: %1</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Stop Accepting</source>
        <translation>Не принимать</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Принять</translation>
    </message>
    <message>
        <source>Stop Accepting Problem</source>
        <translation>Больше не принимать проблему</translation>
    </message>
    <message>
        <source>Accept Problem</source>
        <translation>Принять проблему</translation>
    </message>
    <message>
        <source>Drag on the map with the Room tool to draw your first room.</source>
        <translation>Протяните по карте инструментом «Комната», чтобы нарисовать первую комнату.</translation>
    </message>
</context>
<context>
    <name>undercroft::ProofOverlay</name>
    <message>
        <source>The keys are numbered in the order that they are taken.</source>
        <translation>Ключи пронумерованы в том порядке, в каком их берут.</translation>
    </message>
    <message>
        <source>There is no winning route.</source>
        <translation>Пути к победе нет.</translation>
    </message>
    <message>
        <source>At the end of this route the level can no longer be won.</source>
        <translation>В конце этого пути уровень уже нельзя пройти.</translation>
    </message>
    <message>
        <source>No route gets stuck.</source>
        <translation>Ни на одном пути нельзя застрять.</translation>
    </message>
    <message>
        <source>Each part has the colour of the last lock on the way to it.</source>
        <translation>Каждая часть окрашена в цвет последнего замка на пути к ней.</translation>
    </message>
    <message>
        <source>Blue is near the start, and red is far.</source>
        <translation>Синее — близко к старту, красное — далеко.</translation>
    </message>
</context>
<context>
    <name>undercroft::PropertyTable</name>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation>Добавить свойство</translation>
    </message>
    <message>
        <source>Text…</source>
        <translation>Текст…</translation>
    </message>
    <message>
        <source>Whole Number…</source>
        <translation>Целое число…</translation>
    </message>
    <message>
        <source>Decimal Number…</source>
        <translation>Дробное число…</translation>
    </message>
    <message>
        <source>Yes or No…</source>
        <translation>Да или нет…</translation>
    </message>
    <message>
        <source>Remove the property</source>
        <translation>Удалить свойство</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Разные</translation>
    </message>
    <message>
        <source>Add a Property</source>
        <translation>Добавить свойство</translation>
    </message>
</context>
<context>
    <name>undercroft::Recovery</name>
    <message>
        <source>Unsaved work is not being backed up. %1</source>
        <translation>Резервная копия несохранённых изменений не создаётся. %1</translation>
    </message>
</context>
<context>
    <name>undercroft::RuleDelegate</name>
    <message>
        <source>Click for this kind alone, or give several a weight.</source>
        <translation>Щёлкните, чтобы выбрать только этот тип, или задайте веса нескольким.</translation>
    </message>
</context>
<context>
    <name>undercroft::RuleModel</name>
    <message>
        <source>in all</source>
        <translation>всего</translation>
    </message>
    <message>
        <source>a room</source>
        <translation>на комнату</translation>
    </message>
    <message>
        <source>of the cells</source>
        <translation>от числа клеток</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Что</translation>
    </message>
    <message>
        <source>One kind, or several with weights.</source>
        <translation>Один тип или несколько с весами.</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Подсчёт</translation>
    </message>
    <message>
        <source>A count for the zone, a count for each room, or a share of the cells that qualify.</source>
        <translation>Количество на зону, количество на комнату или доля подходящих клеток.</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Мин.</translation>
    </message>
    <message>
        <source>The count, or the least of a range.</source>
        <translation>Количество или нижняя граница диапазона.</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Макс.</translation>
    </message>
    <message>
        <source>The most of a range.</source>
        <translation>Верхняя граница диапазона.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>Which cells qualify.</source>
        <translation>Какие клетки подходят.</translation>
    </message>
    <message>
        <source>From start</source>
        <translation>От старта</translation>
    </message>
    <message>
        <source>The least walking distance from the start.</source>
        <translation>Наименьшая длина пути от старта.</translation>
    </message>
    <message>
        <source>Not in start room</source>
        <translation>Не в стартовой</translation>
    </message>
    <message>
        <source>Keeps out of the room that has the start.</source>
        <translation>Не размещать в комнате со стартом.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source>The least number of cells between two of these.</source>
        <translation>Наименьшее число клеток между двумя такими объектами.</translation>
    </message>
    <message>
        <source>From depth</source>
        <translation>С глубины</translation>
    </message>
    <message>
        <source>The rule applies from this floor down.</source>
        <translation>Правило действует на этом этаже и ниже.</translation>
    </message>
    <message>
        <source>To depth</source>
        <translation>До глубины</translation>
    </message>
    <message>
        <source>The deepest floor that the rule applies to.</source>
        <translation>Самый глубокий этаж, на котором действует правило.</translation>
    </message>
    <message>
        <source>Chests hold</source>
        <translation>В сундуках</translation>
    </message>
    <message>
        <source>What goes into each chest.</source>
        <translation>Что кладётся в каждый сундук.</translation>
    </message>
    <message>
        <source>%1 of %2 placed</source>
        <translation>Размещено %1 из %2</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Изменить правило</translation>
    </message>
</context>
<context>
    <name>undercroft::StatusLine</name>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n problem(s)</source>
        <translation>
            <numerusform>%1, %n проблема</numerusform>
            <numerusform>%1, %n проблемы</numerusform>
            <numerusform>%1, %n проблем</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n комната</numerusform>
            <numerusform>%n комнаты</numerusform>
            <numerusform>%n комнат</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
</context>
<context>
    <name>undercroft::Toolbox</name>
    <message>
        <source>Select</source>
        <translation>Выделение</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Комната</translation>
    </message>
    <message>
        <source>Round Room</source>
        <translation>Круглая комната</translation>
    </message>
    <message>
        <source>Octagonal Room</source>
        <translation>Восьмиугольная комната</translation>
    </message>
    <message>
        <source>Hallway</source>
        <translation>Проход</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Дверь</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Арка</translation>
    </message>
    <message>
        <source>Locked Door</source>
        <translation>Запертая дверь</translation>
    </message>
    <message>
        <source>Secret Door</source>
        <translation>Потайная дверь</translation>
    </message>
    <message>
        <source>One-Way Door</source>
        <translation>Односторонняя дверь</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Зона</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Штамп</translation>
    </message>
    <message>
        <source>&amp;Join New Rooms to Their Nearest Neighbour</source>
        <translation>&amp;Соединять новые комнаты с ближайшей</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
</context>
<context>
    <name>undercroft::ViewCommands</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>У&amp;величить</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Исходный размер</translation>
    </message>
    <message>
        <source>&amp;Fit Level</source>
        <translation>Вписать &amp;уровень</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Сетка</translation>
    </message>
    <message>
        <source>Room &amp;Numbers and Names</source>
        <translation>&amp;Номера и названия комнат</translation>
    </message>
    <message>
        <source>&amp;Pins</source>
        <translation>&amp;Закрепления</translation>
    </message>
    <message>
        <source>Night &amp;Theme</source>
        <translation>Ночная &amp;тема</translation>
    </message>
    <message>
        <source>Islands by &amp;Hallways</source>
        <translation>Острова по &amp;проходам</translation>
    </message>
    <message>
        <source>Islands by &amp;Adjacency</source>
        <translation>Острова по &amp;смежности</translation>
    </message>
    <message>
        <source>&amp;Winning Route</source>
        <translation>&amp;Победный маршрут</translation>
    </message>
    <message>
        <source>Route That Gets &amp;Stuck</source>
        <translation>Маршрут с &amp;застреванием</translation>
    </message>
    <message>
        <source>&amp;Keys Needed</source>
        <translation>Нужные &amp;ключи</translation>
    </message>
    <message>
        <source>&amp;Distance from the Start</source>
        <translation>&amp;Расстояние от старта</translation>
    </message>
</context>
<context>
    <name>undercroft::Workspace</name>
    <message numerus="yes">
        <source>Moved %n item(s) to the nearest free floor.</source>
        <translation>
            <numerusform>%n объект перенесён на ближайший свободный пол.</numerusform>
            <numerusform>%n объекта перенесено на ближайший свободный пол.</numerusform>
            <numerusform>%n объектов перенесено на ближайший свободный пол.</numerusform>
        </translation>
    </message>
    <message>
        <source>Resize Room</source>
        <translation>Изменить размер комнаты</translation>
    </message>
    <message>
        <source>Resize Zone</source>
        <translation>Изменить размер зоны</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>Отменено. Ничего не изменилось.</translation>
    </message>
</context>
<context>
    <name>undercroft::ZonesPanel</name>
    <message>
        <source>Draw on the Map</source>
        <translation>Нарисовать на карте</translation>
    </message>
    <message>
        <source>Every Room</source>
        <translation>Каждая комната</translation>
    </message>
    <message>
        <source>Every Hallway</source>
        <translation>Каждый проход</translation>
    </message>
    <message>
        <source>Rooms with a Tag</source>
        <translation>Комнаты с тегом</translation>
    </message>
    <message>
        <source>Delete Zone</source>
        <translation>Удалить зону</translation>
    </message>
    <message>
        <source>Reroll Zone</source>
        <translation>Перебросить зону</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Добавить правило</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Удалить правило</translation>
    </message>
    <message>
        <source>Change Tag</source>
        <translation>Изменить тег</translation>
    </message>
    <message>
        <source>Add Zone</source>
        <translation>Добавить зону</translation>
    </message>
</context>
</TS>
