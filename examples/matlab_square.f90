! MATLAB's magic(6), as a column-major array of doubles.
!   gfortran matlab_square.f90 $(pkg-config --libs magicsq)
program matlab_square
  use, intrinsic :: iso_c_binding
  implicit none

  ! docs/c.md lists the constants' numbers.
  integer(c_int32_t), parameter :: MAGICSQ_OK = 0, MAGICSQ_METHOD_MATLAB = 2, &
    MAGICSQ_TRANSPOSE = 256, MAGICSQ_TYPE_F64 = 42

  interface
    function magicsq_square_tile(method, n, row, col, rows, cols, type, out, out_bytes, &
                                 stride_bytes) result(status) bind(c)
      import
      integer(c_int32_t), value :: method, type
      integer(c_int64_t), value :: n, row, col
      integer(c_size_t), value :: rows, cols, out_bytes, stride_bytes
      type(c_ptr), value :: out
      integer(c_int32_t) :: status
    end function
  end interface

  integer(c_size_t), parameter :: n = 6
  real(c_double), target :: a(n, n)
  integer(c_int32_t) :: status
  integer(c_size_t) :: row

  ! Column-major order is the transpose of the library's row-major order.
  status = magicsq_square_tile(ior(MAGICSQ_METHOD_MATLAB, MAGICSQ_TRANSPOSE), int(n, c_int64_t), &
                               0_c_int64_t, 0_c_int64_t, n, n, MAGICSQ_TYPE_F64, c_loc(a), &
                               c_sizeof(a), 0_c_size_t)
  if (status /= MAGICSQ_OK) error stop "magicsq_square_tile failed"

  do row = 1, n
    print '(*(i0, :, " "))', nint(a(row, :))
  end do
end program
