// Boost.JSON is built here, so that only Boost's headers need be installed.
#include <boost/json/src.hpp>
