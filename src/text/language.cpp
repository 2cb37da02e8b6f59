#include "text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace undercroft {

using namespace Qt::StringLiterals;

void installLanguage(const QLocale& locale) {
    auto* ours = new QTranslator(QCoreApplication::instance());
    if (ours->load(locale, u"undercroft"_s, u"_"_s, u":/i18n"_s) || ours->load(u":/i18n/undercroft_en"_s))
        QCoreApplication::installTranslator(ours);
    auto* qt = new QTranslator(QCoreApplication::instance());
    if (qt->load(u"qtbase_"_s + ours->language(), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace undercroft
