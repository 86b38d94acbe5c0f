/* Rust's standard library imports this from a DLL that Windows 10 has, and Wine 8 lacks. */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T bytes) {
    return RtlGenRandom(buffer, (ULONG)bytes);
}
