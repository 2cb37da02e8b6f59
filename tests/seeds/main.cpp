// Prints the catalogue of seeds. scripts/check-seeds builds it with another compiler and standard library.
#include "support/seed_catalogue.h"

#include <iostream>

int main() {
    std::cout << undercroft::seedCatalogue();
}
