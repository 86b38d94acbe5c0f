// A Go program that links the archive, as docs/c.md describes.
package main

// #cgo pkg-config: --static magicsq
// #cgo LDFLAGS: -static
// #include <magicsq/magic.h>
import "C"

import (
	"fmt"
	"log"
)

func main() {
	var square [9]C.int32_t
	if status := C.magicsq_square(3, &square[0], 9); status != C.MAGICSQ_OK {
		log.Fatal(C.GoString(C.magicsq_strerror(status)))
	}
	fmt.Println(square)
}
