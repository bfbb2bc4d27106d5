// Debian strips the crate windows-sys from librsvg's source. This is the part that parking_lot_core uses.
#![no_std]
#![allow(non_snake_case)]

pub mod Win32 {
    pub mod Foundation {
        pub type BOOL = i32;
        pub type BOOLEAN = u8;
        pub type HANDLE = isize;
        pub type NTSTATUS = i32;
        pub const ERROR_TIMEOUT: u32 = 1460;
        pub const STATUS_SUCCESS: NTSTATUS = 0;
        pub const STATUS_TIMEOUT: NTSTATUS = 0x102;
        extern "system" {
            pub fn CloseHandle(object: HANDLE) -> BOOL;
            pub fn GetLastError() -> u32;
        }
    }
    pub mod System {
        pub mod LibraryLoader {
            extern "system" {
                pub fn GetModuleHandleA(name: *const u8) -> isize;
                pub fn GetProcAddress(module: isize, name: *const u8) -> Option<unsafe extern "system" fn() -> isize>;
            }
        }
        pub mod SystemServices {
            pub const GENERIC_READ: u32 = 0x8000_0000;
            pub const GENERIC_WRITE: u32 = 0x4000_0000;
        }
        pub mod WindowsProgramming {
            pub const INFINITE: u32 = 0xffff_ffff;
        }
    }
}
