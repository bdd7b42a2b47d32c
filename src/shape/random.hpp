#pragma once

#include "refute/random.hpp"
