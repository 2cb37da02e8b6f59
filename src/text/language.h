// Loads the translations.
#pragma once

#include <QLocale>

namespace undercroft {

/// English is a translation too: it supplies the plural forms. It stands in for languages that are missing.
void installLanguage(const QLocale& locale);

} // namespace undercroft
