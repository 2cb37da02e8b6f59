// The commands of undercroft-cli.
#pragma once

#include "cli/arguments.h"

namespace undercroft {

class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
public:
    /// `words` are the arguments after the program's name.
    static ExitStatus run(const QStringList& words);

private:
    static ExitStatus generate(Arguments& arguments);
    static ExitStatus connect(Arguments& arguments);
    static ExitStatus populate(Arguments& arguments);
    static ExitStatus check(Arguments& arguments);
    static ExitStatus play(Arguments& arguments);
    static ExitStatus search(Arguments& arguments);
    static ExitStatus convert(Arguments& arguments);
};

} // namespace undercroft
