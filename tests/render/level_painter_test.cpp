#include "generate/generate.h"
#include "model/catalogue.h"
#include "render/level_painter.h"
#include "support/pictures.h"
#include "support/testing.h"

#include <QFile>

namespace undercroft {

class LevelPainterTest : public QObject {
    Q_OBJECT

    static QImage picture(const Level& level, const Box& window, const Look& look) {
        QImage image(window.width() * 20, window.height() * 20, QImage::Format_RGB32);
        QPainter painter(&image);
        painter.scale(20, 20);
        painter.translate(-window.left(), -window.top());
        paintLevel(painter, level, toRect(window), look);
        return image;
    }

private Q_SLOTS:
    void floorWallAndRockAreWhereTheyBelong() {
        for (const Theme* theme : {&Theme::inkTheme(), &Theme::nightTheme()}) {
            const QImage image = picture(roomsAt({{4, 4, 6, 6}}), {0, 0, 16, 16}, {.theme = theme});
            QCOMPARE(image.pixelColor(7 * 20 + 10, 7 * 20 + 10), theme->floor);
            QCOMPARE(image.pixelColor(4 * 20 - 2, 7 * 20), theme->wall);
            QCOMPARE(image.pixelColor(10, 10), theme->rock);
        }
    }

    void aPartLooksJustAsItDoesInTheWhole() {
        const Level level = generate({.seed = "seams"});
        const QImage whole = picture(level, {-20, -20, 40, 40}, {});
        const QImage part = picture(level, {-7, -3, 13, 11}, {});
        const int differing = differingPixels(part, whole.copy(part.rect().translated(13 * 20, 17 * 20)));
        QVERIFY2(differing < 20, qPrintable(QString::number(differing)));
    }

    void aChestAndWhatItHoldsLookTheSameWhateverElseIsInView() {
        Level level = roomsAt({{0, 0, 8, 4}});
        const auto fillChest = [&](int x) {
            for (const std::string kind : {"chest", "gold"})
                level.put(Item{.id = ItemId(kind + std::to_string(x)), .kind = Word(kind), .at = {x, 1}});
            return picture(level, {0, 0, 8, 4}, {.numbers = false}).copy(20, 20, 20, 20);
        };
        const QImage alone = fillChest(1);
        QCOMPARE(fillChest(5), alone);
    }

    void everyBuiltInKindHasItsGlyph() {
        for (const Kind& kind : builtInKinds())
            QVERIFY2(QFile::exists(QString::fromStdString(":/glyphs/" + kind.glyph + ".svg")),
                     kind.glyph.c_str());
    }
};

UNDERCROFT_TEST(LevelPainterTest);

} // namespace undercroft

#include "level_painter_test.moc"
