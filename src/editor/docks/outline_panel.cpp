#include "editor/docks/outline_panel.h"

#include "editor/icons.h"
#include "formats/level_file.h"
#include "model/catalogue.h"
#include "model/contents.h"
#include "text/names.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace undercroft {
namespace {

using Listing = OutlinePanel::Listing;

QString labelOf(const Level& level, const ThingId& id) {
    const auto* room = std::get_if<RoomId>(&id);
    const bool hidesNumber = room && level[*room].number && !level[*room].details->name.empty();
    return hidesNumber ? QStringLiteral("%1  %2").arg(*level[*room].number).arg(Names::of(level, id))
                       : Names::of(level, id);
}

/// Rooms by number, each with what it holds, then hallways with theirs, then zones.
Listing listingOf(const Level& level, const QString& search, Cancel cancel) {
    Listing listing{level};
    const auto add = [&](const auto& thing, bool nested) {
        const auto has = [&](const std::string& text) {
            return toQString(text).contains(search, Qt::CaseInsensitive);
        };
        if (search.isEmpty() || has(thing.details->notes) || std::ranges::any_of(thing.details->tags, has) ||
            labelOf(level, thing.id).contains(search, Qt::CaseInsensitive))
            listing.rows.push_back({thing.id, nested && search.isEmpty()});
    };
    const auto addWithContents = [&](const auto& holder) {
        cancel.check();
        add(holder, false);
        contentsOf(level, holder).forEach([&]<class Thing>(const Id<Thing>& id) {
            if (!std::is_same_v<Thing, Zone>)
                add(level[id], true);
        });
    };
    Found<Room> rooms = level.rooms().in(limits::world());
    std::ranges::stable_sort(rooms, {},
                             [](const Room* room) { return room->number.value_or(limits::roomNumber + 1); });
    for (const Room* room : rooms)
        addWithContents(*room);
    for (const Hallway& hallway : level.hallways().all())
        addWithContents(hallway);
    for (const Zone& zone : level.zones().all())
        add(zone, false);
    return listing;
}

} // namespace

class OutlinePanel::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void show(Listing listing) {
        // Keeping the rows keeps the place that the designer has scrolled to.
        const bool sameRows = listing.rows.size() == listing_.rows.size();
        if (!sameRows)
            beginResetModel();
        listing_ = std::move(listing);
        if (sameRows)
            Q_EMIT dataChanged(index(0), index(rowCount({}) - 1));
        else
            endResetModel();
    }

    const ThingId& idAt(const QModelIndex& index) const { return listing_.rows.at(index.row()).id; }
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(listing_.rows.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Level& level = listing_.level;
        const auto& [id, nested] = listing_.rows.at(index.row());
        if (role == Qt::DisplayRole)
            return QString(nested ? 4 : 0, u' ') + labelOf(level, id);
        if (role != Qt::DecorationRole)
            return {};
        if (const auto* item = std::get_if<ItemId>(&id))
            return iconOf(level[*item], kindOf(level, level[*item].kind));
        if (const auto* door = std::get_if<DoorId>(&id))
            return glyphIcon(std::string(doorKindNames[static_cast<int>(level[*door].kind)]));
        return glyphIcon(std::array{"room", "hallway", "", "", "zone", "water"}.at(id.index()));
    }

private:
    Listing listing_;
};

OutlinePanel::OutlinePanel(Workspace& workspace)
    : Panel(workspace),
      search_(new QLineEdit),
      view_(new QTableView),
      model_(new Model(this)),
      job_([this](Listing listing) { model_->show(std::move(listing)); }) {
    search_->setObjectName("outlineSearch");
    search_->setPlaceholderText(tr("Search names, tags and notes"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    // A table, because a list view lays out every row.
    view_->setObjectName("outlineList");
    view_->setAccessibleName(tr("Outline"));
    view_->setModel(model_);
    view_->setShowGrid(false);
    view_->setWordWrap(false);
    view_->setTabKeyNavigation(false);
    view_->horizontalHeader()->hide();
    view_->horizontalHeader()->setStretchLastSection(true);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setMinimumSectionSize(1);
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().lineSpacing() + 6);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search_);
    layout->addWidget(view_);

    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        Selection things;
        for (const QModelIndex& index : view_->selectionModel()->selectedIndexes())
            things.add(Selection(model_->idAt(index)));
        if (!things.empty())
            this->workspace().goTo(things);
    });
    connect(search_, &QLineEdit::returnPressed, this, [this] { view_->selectRow(0); });
    refreshOn(search_, &QLineEdit::textChanged);
    refreshOn(&workspace.document(), &Document::settledChanged);
}

void OutlinePanel::refresh() {
    job_.start([level = settled().level, search = search_->text().trimmed()](Cancel cancel) {
        return listingOf(level, search, cancel);
    });
}

} // namespace undercroft
