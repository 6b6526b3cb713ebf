"""How tensor core instructions show in a file, before and after a port. Apart, since few scans need the translator."""

OPCODES = ("mma", "ldmatrix", "stmatrix", "movmatrix")
MMA = "hipaudit::mma::"
PRODUCTS, MOVES = "ptx_mma.h", "ptx_matrix.h"
