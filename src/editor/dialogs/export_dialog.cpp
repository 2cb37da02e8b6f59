#include "editor/dialogs/export_dialog.h"

#include "formats/level_parts.h"
#include "formats/out/pictures.h"
#include "formats/out/spoilers.h"
#include "model/floor.h"
#include "text/names.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>

namespace undercroft {

using namespace Qt::StringLiterals;

constexpr QStringView formatsWithAudience = u"png svg pdf";

template <class Value>
void ExportDialog::add(Field field, Value ExportSettings::* member, const QString& extensions) {
    field.read = [this, member, extensions] {
        return Field::Reading{extensions.isEmpty() || extensions.split(u' ').contains(format().extension),
                              static_cast<int>(settings().*member)};
    };
    field.write = [this, member](const QVariant& value) {
        level_.editHeader().exporting.*member = static_cast<Value>(value.toInt());
        showPreview();
    };
    form_->add(std::move(field));
}

ExportDialog::ExportDialog(Level level, QWidget* parent)
    : QDialog(parent),
      level_(std::move(level)),
      formats_(Files::formats()),
      form_(new FieldForm),
      preview_(new QLabel),
      job_([this](const QImage& image) { preview_->setPixmap(QPixmap::fromImage(image)); }) {
    using enum Field::Editor;
    setWindowTitle(tr("Export"));
    formats_.erase(formats_.begin());
    QStringList names;
    for (const Format& each : formats_) {
        if (toQString(settings().target).endsWith(u'.' + each.extension, Qt::CaseInsensitive))
            chosen_ = static_cast<int>(names.size());
        names << tr("%1 (.%2)").arg(each.name, each.extension);
    }
    form_->add({.name = "format",
                .label = tr("Format"),
                .editor = Choice,
                .read = [this] { return Field::Reading{true, chosen_}; },
                .write =
                    [this](const QVariant& value) {
                        chosen_ = value.toInt();
                        showPreview();
                    },
                .choices = numbered(names)});
    add({.name = "audience",
         .label = tr("For"),
         .editor = Choice,
         .choices = numbered({tr("The game master"), tr("The players")})},
        &ExportSettings::audience, formatsWithAudience.toString());
    add({.name = "theme",
         .label = tr("Theme"),
         .editor = Choice,
         .choices = numbered({tr("Ink"), tr("Night")})},
        &ExportSettings::theme, u"png svg pdf dd2vtt"_s);
    add({.name = "pixels",
         .label = tr("Pixels a cell"),
         .editor = Number,
         .least = pixelsPerCellRange.least,
         .most = pixelsPerCellRange.most},
        &ExportSettings::pixelsPerCell, u"png svg dd2vtt"_s);
    add({.name = "feet",
         .label = tr("Feet a cell"),
         .editor = Number,
         .least = feetPerCellRange.least,
         .most = feetPerCellRange.most},
        &ExportSettings::feetPerCell, u"pdf"_s);
    add({.name = "paper",
         .label = tr("Paper"),
         .editor = Choice,
         .choices = numbered({tr("A4"), tr("A3"), tr("Letter")})},
        &ExportSettings::paper, u"pdf"_s);
    add({"tiled", tr("One inch a cell, over many pages"), Flag}, &ExportSettings::tiled, u"pdf"_s);
    add({"saveInk", tr("Save ink"), Flag}, &ExportSettings::saveInk, u"png svg pdf dd2vtt"_s);
    addFrameFields();
    add({"onSave", tr("Export again on every save"), Flag}, &ExportSettings::onSave, {});
    form_->setMinimumWidth(form_->sizeHint().width()); // While every field is showing.

    preview_->setObjectName("preview");
    preview_->setAccessibleName(tr("Preview"));
    preview_->setFixedSize(520, 400);
    preview_->setAlignment(Qt::AlignCenter);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* proceed = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QGridLayout(this);
    layout->addWidget(form_, 0, 0);
    layout->addWidget(preview_, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    proceed->setDefault(true);
    form_->refresh();
    showPreview();
}

void ExportDialog::addFrameFields() {
    constexpr int spare = 6;
    const auto setFrame = [this](std::optional<Box> frame) {
        level_.editHeader().exporting.frame = frame;
        showPreview();
    };
    form_->add({"fixedFrame", tr("Keep the same frame in every export"), Field::Editor::Flag,
                [this] { return Field::Reading{true, settings().frame.has_value()}; },
                [this, setFrame](const QVariant& on) {
                    setFrame(on.toBool() ? std::optional(floorBounds(level_).grown(spare) & limits::world())
                                         : std::nullopt);
                }});
    const auto numbers = [this] {
        const Box frame = settings().frame.value_or(Box());
        return std::array{frame.left(), frame.top(), frame.width(), frame.height()};
    };
    const QStringList labels{tr("Left"), tr("Top"), tr("Width"), tr("Height")};
    for (int i = 0; i < 4; ++i)
        form_->add({.name = std::array{"frameLeft", "frameTop", "frameWidth", "frameHeight"}[i],
                    .label = labels[i],
                    .editor = Field::Editor::Number,
                    .read = [this, numbers,
                             i] { return Field::Reading{settings().frame.has_value(), numbers()[i]}; },
                    .write =
                        [numbers, setFrame, i](const QVariant& value) {
                            std::array changed = numbers();
                            changed[i] = value.toInt();
                            setFrame(Box(changed[0], changed[1], changed[2], changed[3]) & limits::world());
                        },
                    .least = i < 2 ? -limits::coordinate : 1,
                    .most = limits::coordinate});
}

bool ExportDialog::isForPlayers() const {
    return settings().audience == Audience::Players &&
           formatsWithAudience.split(u' ').contains(format().extension);
}

void ExportDialog::showPreview() {
    job_.start([level = level_, forPlayers = isForPlayers(), extension = format().extension,
                size = preview_->size(), ratio = devicePixelRatio()](Cancel /*cancel*/) mutable {
        QStringList notices;
        if (!forPlayers)
            level.editHeader().exporting.audience = Audience::GameMaster;
        const Portrait portrait(extension == u"dd2vtt" ? withoutSpoilers(level) : level, notices);
        const double scale = toRect(portrait.frame).size().scaled(size * ratio, Qt::KeepAspectRatio).width() /
                             portrait.frame.width();
        QImage image = pictureOf(portrait.level, portrait.frame, scale, portrait.look);
        image.setDevicePixelRatio(ratio);
        return image;
    });
}

} // namespace undercroft
