// What the parts of one window share.
#pragma once

#include "document/proof.h"
#include "edit/rooms.h"
#include "editor/actions.h"
#include "formats/library_file.h"
#include "play/game.h"
#include "render/level_painter.h"

#include <bitset>

namespace undercroft {

/// A layer for each kind of thing, in the order of ThingId.
struct Layers {
    template <class Thing>
    static std::size_t of() {
        return ThingId(Id<Thing>()).index();
    }
    template <class Thing>
    bool canPick() const {
        return !hidden[of<Thing>()] && !locked[of<Thing>()];
    }

    std::bitset<std::variant_size_v<ThingId>> hidden;
    std::bitset<std::variant_size_v<ThingId>> locked;
};

/// A game to be watched rather than played.
struct Performance {
    std::vector<Action> actions;
    std::string seed;
    Switches switches;
};

class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(QWidget& window) : window_(window), proof_(document_), actions_(window) {}

    QWidget& window() const { return window_; }
    Document& document() { return document_; }
    const Level& level() const { return document_.level(); }
    const Selection& selection() const { return document_.selection(); }
    Proof& proof() { return proof_; }
    Actions& actions() { return actions_; }
    /// The step of a drag that is being worked out. Its result is what the UI thread then has to do.
    LatestJob<std::function<void()>>& dragStep() { return dragStep_; }
    /// For the ids of what is made by hand, and the seeds of rerolls.
    Random& ids() { return ids_; }

    /// As the designer has set it.
    Joining joining() const {
        return actions_["tool.joinRooms"]->isChecked() ? Joining::ToNearest : Joining::None;
    }

    /// Makes one undo step. If the edit is refused, says why and returns false.
    bool edit(const QString& name, const std::function<void(Draft&)>& change, const QString& mergeKey = {});
    /// The same for work that grows with the level or the selection. It runs off the UI thread, and can be
    /// cancelled.
    bool editAtLength(const QString& name, const std::function<void(Draft&, Cancel)>& change,
                      const QString& mergeKey = {});
    /// Selects the things and brings them into view.
    void goTo(const Selection& things, const Box& fallback = {});

    /// The level's library if it names one, or else the designer's own.
    QString libraryPath() const;
    /// Empty if it cannot be read.
    Library library();
    /// False, once the designer has been told why, if it cannot be written.
    bool changeLibrary(const std::function<void(Library&)>& change);

    const Look& look() const { return look_; }
    const Theme& theme() const { return *look_.theme; }
    void setLook(const Look& look);
    const Layers& layers() const { return layers_; }
    void setLayers(const Layers& layers);

Q_SIGNALS:
    void lookChanged();
    void libraryChanged();
    /// Tells the designer something in passing, as plain text.
    void said(const QString& message);
    void revealWanted(const undercroft::Box& box);
    /// Puts an item like this on the pointer. With `once`, the tool before comes back when it has been
    /// placed.
    void itemWanted(const undercroft::Item& item, bool once);
    void stampWanted(const undercroft::Stamp& stamp);
    void performanceWanted(const undercroft::Performance& performance);

private:
    QWidget& window_;
    Document document_;
    Proof proof_;
    Actions actions_;
    Look look_{.pins = true};
    Layers layers_;
    Random ids_ = Random::unseeded();
    LatestJob<std::function<void()>> dragStep_{[](const std::function<void()>& then) { then(); }};
};

} // namespace undercroft
