// The command line of one command.
#pragma once

#include "formats/files.h"

#include <QCommandLineParser>

namespace undercroft {

/// Bad usage. The message is translated.
struct UsageError : FileError {
    using FileError::FileError;
};

/// `--help` was answered, so there is nothing more to do.
struct HelpShown : std::exception {};

enum class ExitStatus : std::uint8_t { Fine = 0, LevelHasErrors = 1, Failed = 2 };

/// A command declares what it takes, calls parse(), and then asks. Mistakes throw UsageError.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)
public:
    Arguments(QString command, const QString& description, QStringList words);

    void takeFile();
    void takeFiles();
    /// `-o`, and the export settings.
    void takeOutput();
    /// `--from`, and the recipe's settings.
    void takeRecipe(const QString& seedHelp);
    /// An option with no `valueName` is a flag.
    void takeOption(const char* name, const QString& help, const char* valueName = "");
    void parse();

    bool has(const char* option) const { return parser_.isSet(QString::fromLatin1(option)); }
    QString text(const char* option) const { return parser_.value(QString::fromLatin1(option)); }
    QStringList texts(const char* option) const { return parser_.values(QString::fromLatin1(option)); }
    std::optional<int> number(const char* option, int least, int most) const;
    QStringList files() const { return parser_.positionalArguments(); }

    /// Opens the file, and reports what had to be changed.
    static Level open(const QString& path);
    Level level() const { return open(files().first()); }
    /// The `--from` level or a blank one, with the recipe that the options ask for.
    Level levelToGenerate() const;

    QString outputPath() const { return text("output"); }
    void write(Level level, const QString& path) const;
    void writeOutput(const Level& level) const { write(level, outputPath()); }

private:
    template <class Enum>
    void choose(Enum& value, const char* option, std::span<const std::string_view> names) const;

    QString command_;
    QStringList words_;
    QCommandLineParser parser_;
    Range files_;
    bool needsOutput_ = false;
};

void printOut(const QString& line);
void printError(const QString& line);

} // namespace undercroft
