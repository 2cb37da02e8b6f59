#include "editor/icons.h"

#include "render/glyphs.h"
#include "render/symbols.h"

#include <QApplication>
#include <QIconEngine>
#include <QPalette>

namespace undercroft {
namespace {

class PaintedIcon : public QIconEngine {
public:
    explicit PaintedIcon(std::function<void(QPainter&)> paint) : paint_(std::move(paint)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const double side = std::min(rect.width(), rect.height());
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        painter->translate(rect.toRectF().center() - QPointF(side, side) / 2);
        painter->scale(side, side);
        paint_(*painter);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    QIconEngine* clone() const override { return new PaintedIcon(paint_); }

private:
    std::function<void(QPainter&)> paint_;
};

} // namespace

QIcon paintedIcon(std::function<void(QPainter&)> paint) {
    return QIcon(new PaintedIcon(std::move(paint)));
}

QIcon glyphIcon(std::string name) {
    return paintedIcon([name = std::move(name)](QPainter& painter) {
        const QPalette palette = QApplication::palette();
        paintGlyph(painter, {0, 0, 1, 1}, name,
                   {palette.windowText().color(), palette.base().color(), QColor(0xe0912f)});
    });
}

QIcon iconOf(const Item& item, const Kind& kind) {
    return paintedIcon([at = Item{.kind = item.kind, .key = item.key}, kind](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::inkTheme().floor);
        painter.drawRoundedRect(QRectF(0, 0, 1, 1), 0.15, 0.15);
        paintItem(painter, at, kind, Theme::inkTheme());
    });
}

QPixmap cardOf(const QImage& picture, QSize size, const QColor& ground) {
    QPixmap card(size);
    card.fill(ground);
    QPainter(&card).drawImage(card.rect().center() - picture.rect().center(), picture);
    return card;
}

} // namespace undercroft
