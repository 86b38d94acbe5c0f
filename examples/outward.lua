-- The cells round a player near the edge of a map, nearest ring first.
--   luajit outward.lua
local ffi = require("ffi")
ffi.cdef([[
const char *magicsq_strerror(int32_t status);
int32_t magicsq_outward_offsets(uint32_t flags, uint64_t rows, uint64_t cols, uint64_t row,
                                uint64_t col, uint64_t first_step, size_t steps, uint32_t type,
                                void *out, size_t out_bytes);
]])
local magicsq = ffi.load("magicsq")
local MAGICSQ_TYPE_U32 = 38 -- docs/c.md lists the constants' numbers.

local rows, cols, player_row, player_col, steps = 1000, 1000, 0, 500, 6
local offsets = ffi.new("uint32_t[?]", steps)
local status = magicsq.magicsq_outward_offsets(0, rows, cols, player_row, player_col, 0, steps,
                                               MAGICSQ_TYPE_U32, offsets, ffi.sizeof(offsets))
assert(status == 0, ffi.string(magicsq.magicsq_strerror(status)))

for step = 0, steps - 1 do
  print(("row %d, column %d"):format(math.floor(offsets[step] / cols), offsets[step] % cols))
end
