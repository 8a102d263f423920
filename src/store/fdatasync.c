/* As durable as fsync, but for the file's times, which would cost every move a write to the file system's journal. */
#include <unistd.h>

int __wrap_fsync(int file) { return fdatasync(file); }
