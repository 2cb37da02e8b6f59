#include "editor/dialogs/kinds_dialog.h"

#include "editor/icons.h"
#include "editor/questions.h"
#include "editor/widgets/screen_fit.h"
#include "formats/file_error.h"
#include "model/catalogue.h"
#include "text/names.h"
#include "ui_kinds_dialog.h"

#include <QBuffer>
#include <QColorDialog>
#include <QFileDialog>
#include <QImageReader>
#include <QRegularExpression>

namespace undercroft {

KindsDialog::KindsDialog(Workspace& workspace)
    : QDialog(&workspace.window()),
      workspace_(workspace),
      ui_(std::make_unique<Ui::KindsDialog>()),
      level_(workspace.document().settled().level),
      chosen_(builtInKinds().front().id),
      form_(new FieldForm),
      properties_(new PropertyTable) {
    ui_->setupUi(this);
    fitOnScreen(*this);
    ui_->details->insertWidget(0, form_);
    ui_->details->addWidget(properties_, 1);
    addFields();
    connect(ui_->kindList, &QListWidget::currentRowChanged, this, [this](int row) {
        chosen_ = catalogueOf(level_).at(std::max(row, 0))->id;
        showKind();
    });
    connect(ui_->addKind, &QPushButton::clicked, this, &KindsDialog::addKind);
    connect(ui_->removeKind, &QPushButton::clicked, this, [this] {
        level_.editHeader().kinds.erase(chosen_);
        chosen_ = builtInKind(chosen_) ? chosen_ : builtInKinds().front().id;
        showList();
    });
    connect(ui_->colour, &QPushButton::clicked, this, [this] {
        if (const QColor colour = QColorDialog::getColor(kind().colour, this); colour.isValid())
            change([&](Kind& changed) { changed.colour = colour.rgb() & RGB_MASK; });
    });
    connect(ui_->image, &QPushButton::clicked, this, &KindsDialog::chooseImage);
    connect(ui_->chooseLibrary, &QPushButton::clicked, this, &KindsDialog::chooseLibrary);
    connect(ui_->dropLibrary, &QPushButton::clicked, this, [this] {
        level_.editHeader().library.clear();
        for (auto& [id, own] : level_.editHeader().kinds)
            own.shared = false;
        showList();
    });
    connect(properties_, &PropertyTable::edited, this,
            [this](const std::string& name, const std::optional<Property>& value) {
                change([&](Kind& changed) {
                    assign(changed.details.properties, name, value);
                    if (const Kind* builtIn =
                            builtInKind(changed.id)) // Those that the rules read go back to their defaults.
                        changed.details.properties.insert(builtIn->details.properties.begin(),
                                                          builtIn->details.properties.end());
                });
            });
    connect(ui_->buttons, &QDialogButtonBox::accepted, this, &KindsDialog::accept);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &KindsDialog::reject);
    showList();
}

KindsDialog::~KindsDialog() = default;

const Kind& KindsDialog::kind() const {
    return kindOf(level_, chosen_);
}

void KindsDialog::change(const std::function<void(Kind&)>& edit) {
    Kind changed = kind();
    edit(changed);
    level_.editHeader().kinds[chosen_] = std::move(changed);
    showList();
}

void KindsDialog::addFields() {
    using enum Field::Editor;
    const auto add = [&](Field field, auto get, auto set) {
        field.read = [this, get] { return Field::Reading{true, get(kind())}; };
        field.write = [this, set](const QVariant& value) {
            change([&](Kind& changed) { set(changed, value); });
        };
        form_->add(std::move(field));
    };
    const auto glyphs = [] {
        QList<std::pair<QString, QVariant>> choices{{tr("Gem"), toQString(Kind().glyph)}};
        for (const Kind& builtIn : builtInKinds())
            choices.emplaceBack(Names::ofKind({}, builtIn.id), toQString(builtIn.glyph));
        return choices;
    };
    add(
        {"kindName", tr("Name"), Line}, [this](const Kind& k) { return Names::ofKind(level_, k.id); },
        [](Kind& k, const QVariant& v) { k.details.name = v.toString().toStdString(); });
    add(
        {.name = "glyph", .label = tr("Glyph"), .editor = Choice, .choices = glyphs},
        [](const Kind& k) { return toQString(k.glyph); },
        [](Kind& k, const QVariant& v) {
            k.glyph = v.toString().toStdString();
            k.image = {};
        });
    add(
        {.name = "order", .label = tr("Drawing order"), .editor = Number, .least = -100, .most = 100},
        [](const Kind& k) { return k.order; }, [](Kind& k, const QVariant& v) { k.order = v.toInt(); });
    add(
        {"solid", tr("Solid"), Flag}, [](const Kind& k) { return k.solid; },
        [](Kind& k, const QVariant& v) { k.solid = v.toBool(); });
    form_->add(
        {"shared", tr("Keep in the library"), Flag,
         [this] { return Field::Reading{!level_.header().library.empty(), kind().shared}; },
         [this](const QVariant& value) { change([&](Kind& changed) { changed.shared = value.toBool(); }); }});
}

/// A new kind begins as a copy of the chosen one, so that a new monster is a monster.
void KindsDialog::addKind() {
    const QString name = askName(*this, tr("New Kind"));
    if (name.isEmpty())
        return;
    static const QRegularExpression gaps(QStringLiteral("\\s+"));
    const std::string stem = name.toLower().replace(gaps, QStringLiteral("-")).toStdString();
    const bool special = chosen_ == kinds::start || chosen_ == kinds::exit || chosen_ == kinds::key;
    Kind added = special ? Kind() : kind();
    added.id = Word(stem);
    for (int i = 2; kindOf(level_, added.id).id == added.id; ++i)
        added.id = Word(stem + '-' + std::to_string(i));
    added.details.name = name.toStdString();
    level_.editHeader().kinds[chosen_ = added.id] = added;
    showList();
}

void KindsDialog::chooseImage() {
    constexpr int side = 128;
    QImageReader reader(QFileDialog::getOpenFileName(this, tr("Choose an Image"), {},
                                                     tr("Images (*.png *.jpg *.jpeg *.bmp *.gif *.svg)")));
    if (reader.fileName().isEmpty())
        return;
    QImage image = reader.read();
    if (image.isNull()) {
        showError(
            *this,
            tr("Cannot open %1: %2").arg(QDir::toNativeSeparators(reader.fileName()), reader.errorString()));
        return;
    }
    if (std::max(image.width(), image.height()) > side)
        image = image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QBuffer png;
    image.save(&png, "png");
    change([&](Kind& changed) { changed.image = Shared(png.data().toStdString()); });
}

void KindsDialog::chooseLibrary() {
    QFileDialog dialog(this, tr("Choose or Create a Library"),
                       QFileInfo(workspace_.document().source()).path(), tr("Libraries (*.json)"));
    dialog.setDefaultSuffix(QStringLiteral("json"));
    dialog.selectFile(QStringLiteral("library.json"));
    if (dialog.exec() != QDialog::Accepted)
        return;
    try {
        adoptKinds(level_, LibraryFile::read(dialog.selectedFiles().first()));
        level_.editHeader().library = dialog.selectedFiles().first().toStdString();
        showList();
    } catch (const FileError& error) {
        showError(*this, error.message());
    }
}

void KindsDialog::showList() {
    const QSignalBlocker blocker(ui_->kindList);
    const std::vector<const Kind*> all = catalogueOf(level_);
    while (ui_->kindList->count() > std::ssize(all))
        delete ui_->kindList->takeItem(0);
    for (int row = 0; row < std::ssize(all); ++row) {
        QListWidgetItem* entry =
            row < ui_->kindList->count() ? ui_->kindList->item(row) : new QListWidgetItem(ui_->kindList);
        entry->setText(Names::ofKind(level_, all[row]->id));
        entry->setIcon(iconOf({.kind = all[row]->id}, *all[row]));
        if (all[row]->id == chosen_)
            ui_->kindList->setCurrentRow(row);
    }
    const std::string& library = level_.header().library;
    ui_->library->setText(library.empty() ? tr("No library") : QFileInfo(toQString(library)).fileName());
    ui_->dropLibrary->setEnabled(!library.empty());
    showKind();
}

void KindsDialog::showKind() {
    form_->refresh();
    std::map<std::string, PropertyTable::Row> rows;
    for (const auto& [name, value] : kind().details.properties)
        rows.try_emplace(name, value);
    properties_->showRows(rows);
    QPixmap swatch(16, 16);
    swatch.fill(kind().colour);
    ui_->colour->setIcon(swatch);
    ui_->removeKind->setText(builtInKind(chosen_) ? tr("Reset") : tr("Remove"));
    ui_->removeKind->setEnabled(level_.header().kinds.contains(chosen_));
}

void KindsDialog::accept() {
    const Header& before = workspace_.document().settled().level.header();
    const Header& after = level_.header();
    // Only what was changed here is written, since other levels may have changed the rest meanwhile.
    const auto share = [&](Library& library) {
        for (const auto& [id, old] : before.kinds)
            if (old.shared && before.library == after.library && !after.kinds.contains(id))
                library.kinds.erase(id);
        for (const auto& [id, now] : after.kinds)
            if (now.shared &&
                (!library.kinds.contains(id) || !before.kinds.contains(id) || before.kinds.at(id) != now))
                library.kinds[id] = now;
    };
    try {
        if (!after.library.empty() && after != before)
            LibraryFile::change(toQString(after.library), share);
    } catch (const FileError& error) {
        showError(*this, error.message());
        return;
    }
    workspace_.edit(tr("Change Kinds"), [&](Draft& draft) { draft.level.editHeader() = after; });
    QDialog::accept();
}

} // namespace undercroft
