# Windows status values that processes exit with. HTCondor prints most of them as large negative numbers.
codes:
- value: 0x40000015
  name: STATUS_FATAL_APP_EXIT
  meaning: The program stopped itself after a fatal error, usually by calling abort().
  category: job-crash
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 0x40010004
  name: DBG_TERMINATE_PROCESS
  meaning: Windows or a debugger ended the program, most often at logoff or shutdown.
  category: eviction
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost

- value: 0x80000001
  name: STATUS_GUARD_PAGE_VIOLATION
  meaning: The program touched a guard page at the edge of its stack or of a buffer.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0x80000002
  name: STATUS_DATATYPE_MISALIGNMENT
  meaning: The program read or wrote data at an address that is not aligned for it.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0x80000003
  name: STATUS_BREAKPOINT
  meaning: The program hit a breakpoint with no debugger attached.
  detail: A failed assertion is the usual cause.
  category: job-crash
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 0x80000004
  name: STATUS_SINGLE_STEP
  meaning: The program hit a single-step trap with no debugger attached.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000001
  name: STATUS_UNSUCCESSFUL
  meaning: The program ended with Windows' most general failure status.
  category: job-error
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 0xC0000005
  name: STATUS_ACCESS_VIOLATION
  meaning: The program used memory that is not its own, which Windows calls an access violation.
  detail: It is the Windows counterpart of a segmentation fault, and usually a bug. It is not about file permissions.
  category: job-crash
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000006
  name: STATUS_IN_PAGE_ERROR
  meaning: Windows could not read part of the program, or of a mapped file, into memory.
  detail: Usually the program runs from a network share that went away, or a disk is failing.
  category: job-crash
  steps:
  - do: Transfer the program with the job instead of running it from a share.

- value: 0xC0000008
  name: STATUS_INVALID_HANDLE
  meaning: The program used a handle that is closed or not valid.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC000000D
  name: STATUS_INVALID_PARAMETER
  meaning: The program passed an invalid parameter to Windows or to its runtime library.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000017
  name: STATUS_NO_MEMORY
  meaning: The program could not get the memory that it needed.
  category: memory
  steps:
  - do: 'Compare the memory that it used with what it asked for, both in MiB:'
    run: condor_history {job} -limit 1 -af MemoryUsage RequestMemory

- value: 0xC0000018
  name: STATUS_CONFLICTING_ADDRESSES
  meaning: The program or a DLL could not be loaded at the address that it needs.
  detail: Security software can cause this.
  category: job-environment
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost

- value: 0xC000001D
  name: STATUS_ILLEGAL_INSTRUCTION
  meaning: The program tried to run an instruction that the processor does not have.
  detail: It was usually built for a newer processor, as with AVX.
  category: job-crash
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost
  - do: Build the program for a generic processor, or require newer machines.

- value: 0xC0000020
  name: STATUS_INVALID_FILE_FOR_SECTION
  meaning: The program or one of its DLLs could not be loaded, because the file is empty or damaged.
  category: job-environment
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost

- value: 0xC0000022
  name: STATUS_ACCESS_DENIED
  meaning: The program was denied access to something that it needs in order to start, such as a DLL.
  detail: Jobs normally run under a slot account with few rights.
  category: job-environment
  steps:
  - do: Check that the account that runs the job may read and execute the program and its DLLs.

- value: 0xC0000025
  name: STATUS_NONCONTINUABLE_EXCEPTION
  meaning: The program tried to carry on after an exception that does not allow it.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000026
  name: STATUS_INVALID_DISPOSITION
  meaning: An exception handler in the program returned a value that is not valid.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000028
  name: STATUS_BAD_STACK
  meaning: The program's stack was found damaged while an exception was being handled.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000034
  name: STATUS_OBJECT_NAME_NOT_FOUND
  meaning: A file or other named object that the program needs was not found.
  category: job-environment
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost

- value: 0xC000003A
  name: STATUS_OBJECT_PATH_NOT_FOUND
  meaning: A folder on a path that the program needs was not found.
  category: job-environment
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost

- value: 0xC0000043
  name: STATUS_SHARING_VIOLATION
  meaning: A file that the program needs is held open by another process.
  category: job-environment
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost

- value: 0xC0000044
  name: STATUS_QUOTA_EXCEEDED
  meaning: The program went over a Windows limit on its resources, usually memory.
  category: memory
  steps:
  - do: 'Compare the memory that it used with what it asked for, both in MiB:'
    run: condor_history {job} -limit 1 -af MemoryUsage RequestMemory

- value: 0xC000007B
  name: STATUS_INVALID_IMAGE_FORMAT
  meaning: The program or one of its DLLs has the wrong format for this process.
  detail: Most often a 64-bit program found a 32-bit DLL, or the reverse.
  category: job-environment
  steps:
  - do: List the program's DLLs with dumpbin /dependents, and send the ones that Windows lacks in transfer_input_files.

- value: 0xC000007F
  name: STATUS_DISK_FULL
  meaning: The program stopped because the disk is full.
  category: disk
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost

- value: 0xC000008C
  name: STATUS_ARRAY_BOUNDS_EXCEEDED
  meaning: The program used an index outside the bounds of an array.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC000008D
  name: STATUS_FLOAT_DENORMAL_OPERAND
  meaning: The program used a floating-point number too small to be held normally.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC000008E
  name: STATUS_FLOAT_DIVIDE_BY_ZERO
  meaning: The program divided a floating-point number by zero.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC000008F
  name: STATUS_FLOAT_INEXACT_RESULT
  meaning: The program stopped on a floating-point result that had to be rounded.
  detail: Visual Basic 6 programs also use this status for their run-time errors.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000090
  name: STATUS_FLOAT_INVALID_OPERATION
  meaning: The program tried an invalid floating-point operation, such as the square root of a negative number.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000091
  name: STATUS_FLOAT_OVERFLOW
  meaning: A floating-point result in the program was too large to hold.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000092
  name: STATUS_FLOAT_STACK_CHECK
  meaning: The program overran the processor's floating-point stack.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000093
  name: STATUS_FLOAT_UNDERFLOW
  meaning: A floating-point result in the program was too small to hold.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000094
  name: STATUS_INTEGER_DIVIDE_BY_ZERO
  meaning: The program divided an integer by zero.
  category: job-crash
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000095
  name: STATUS_INTEGER_OVERFLOW
  meaning: An integer result in the program was too large to hold.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000096
  name: STATUS_PRIVILEGED_INSTRUCTION
  meaning: The program tried to run an instruction that only the operating system may use.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC000009A
  name: STATUS_INSUFFICIENT_RESOURCES
  meaning: Windows had too little memory or other system resources to run the program.
  category: memory
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost

- value: 0xC00000BE
  name: STATUS_BAD_NETWORK_PATH
  meaning: A network path that the program needs could not be found.
  category: job-environment
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost

- value: 0xC00000C4
  name: STATUS_UNEXPECTED_NETWORK_ERROR
  meaning: A network error cut the program off from a share that it was using.
  category: job-environment
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost

- value: 0xC00000FD
  name: STATUS_STACK_OVERFLOW
  meaning: The program ran out of stack space.
  detail: Endless recursion and very large local arrays are the usual causes. Raising request_memory does not help.
  category: job-crash
  steps:
  - do: Fix the recursion, move large arrays to the heap, or link with a larger stack (/STACK).

- value: 0xC000010A
  name: STATUS_PROCESS_IS_TERMINATING
  meaning: The program tried to use a process that was already ending.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC000011B
  name: STATUS_INVALID_IMAGE_NE_FORMAT
  meaning: The file is an old 16-bit program that this Windows cannot run.
  category: executable
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost

- value: 0xC000012D
  name: STATUS_COMMITMENT_LIMIT
  meaning: The machine ran out of memory and paging file.
  category: memory
  steps:
  - do: 'Compare the memory that it used with what it asked for, both in MiB:'
    run: condor_history {job} -limit 1 -af MemoryUsage RequestMemory

- value: 0xC000012F
  name: STATUS_INVALID_IMAGE_NOT_MZ
  meaning: The program or one of its DLLs is damaged, or is not a Windows file at all.
  category: job-environment
  steps:
  - do: List the program's DLLs with dumpbin /dependents, and send the ones that Windows lacks in transfer_input_files.

- value: 0xC0000135
  name: STATUS_DLL_NOT_FOUND
  meaning: The program could not start because a DLL that it needs is missing.
  detail: Often the machine lacks the Visual C++, Fortran or .NET runtime. None of the program's code ran, so its output files are empty.
  category: job-environment
  steps:
  - do: List the program's DLLs with dumpbin /dependents, and send the ones that Windows lacks in transfer_input_files.

- value: 0xC0000138
  name: STATUS_ORDINAL_NOT_FOUND
  meaning: The program could not start because a DLL lacks a numbered function that it needs.
  detail: The machine has another version of that DLL.
  category: job-environment
  steps:
  - do: List the program's DLLs with dumpbin /dependents, and send the ones that Windows lacks in transfer_input_files.

- value: 0xC0000139
  name: STATUS_ENTRYPOINT_NOT_FOUND
  meaning: The program could not start because a DLL lacks a function that it needs.
  detail: The machine has another version of that DLL, or an older Windows.
  category: job-environment
  steps:
  - do: List the program's DLLs with dumpbin /dependents, and send the ones that Windows lacks in transfer_input_files.

- value: 0xC000013A
  name: STATUS_CONTROL_C_EXIT
  meaning: The program was ended by Ctrl-C or by the closing of its console.
  detail: That can follow a removal, hold or eviction, or a logoff or shutdown of the machine.
  category: job-crash
  steps:
  - do: Look in the job's event log for a hold, removal or eviction at the same time.

- value: 0xC0000142
  name: STATUS_DLL_INIT_FAILED
  meaning: The program could not start because one of its DLLs failed to initialise.
  detail: None of the program's code ran, so its output files are empty. Usually the account that runs the job cannot use its desktop, the desktop heap is used up, or Windows is shutting down. A missing DLL gives 0xC0000135 instead.
  category: job-environment
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost
  - do: If other machines run the job well, leave this one out with requirements and tell its administrator.
  - do: To have such a run tried again, add on_exit_remove = ExitCode =!= -1073741502 to the submit file.

- value: 0xC0000144
  name: STATUS_UNHANDLED_EXCEPTION
  meaning: The program raised an exception that nothing handled.
  category: job-crash
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 0xC0000145
  name: STATUS_APP_INIT_FAILURE
  meaning: The program failed while Windows was starting it.
  category: job-environment
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost
  - do: Look in that machine's Event Viewer, under Windows Logs > Application, for the module that failed.
    admin: true

- value: 0xC0000194
  name: STATUS_POSSIBLE_DEADLOCK
  meaning: The program waited too long for a lock and was taken to be deadlocked.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC00001A5
  name: STATUS_INVALID_EXCEPTION_HANDLER
  meaning: Windows found an exception handler in the program that is not valid.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC000020C
  name: STATUS_CONNECTION_DISCONNECTED
  meaning: A network connection that the program depends on was cut.
  category: job-environment
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost

- value: 0xC0000221
  name: STATUS_IMAGE_CHECKSUM_MISMATCH
  meaning: 'The program or one of its DLLs is damaged: its checksum is wrong.'
  category: job-environment
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost

- value: 0xC0000264
  name: STATUS_RESOURCE_NOT_OWNED
  meaning: The program released a lock that it did not hold.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC000026B
  name: STATUS_DLL_INIT_FAILED_LOGOFF
  meaning: The program could not start because Windows was logging off or shutting down.
  category: job-environment
  steps:
  - do: Run the job again; the program is not at fault.

- value: 0xC000027B
  name: STATUS_STOWED_EXCEPTION
  meaning: The program raised a Windows Runtime exception that nothing handled.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC00002B4
  name: STATUS_FLOAT_MULTIPLE_FAULTS
  meaning: The program caused several floating-point faults at once.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC00002B5
  name: STATUS_FLOAT_MULTIPLE_TRAPS
  meaning: The program set off several floating-point traps at once.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC00002C9
  name: STATUS_REG_NAT_CONSUMPTION
  meaning: The program used a processor register that held no valid value.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000354
  name: STATUS_DEBUGGER_INACTIVE
  meaning: The program tried to use a debugger, and none was there.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000359
  name: STATUS_INVALID_IMAGE_WIN_32
  meaning: A 32-bit file was found where the program needs a 64-bit one.
  category: job-environment
  steps:
  - do: List the program's DLLs with dumpbin /dependents, and send the ones that Windows lacks in transfer_input_files.

- value: 0xC000035A
  name: STATUS_INVALID_IMAGE_WIN_64
  meaning: A 64-bit file was found where the program needs a 32-bit one.
  category: job-environment
  steps:
  - do: List the program's DLLs with dumpbin /dependents, and send the ones that Windows lacks in transfer_input_files.

- value: 0xC0000361
  name: STATUS_ACCESS_DISABLED_BY_POLICY_DEFAULT
  meaning: A software restriction policy on the machine blocks the program.
  category: job-environment
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost
  - do: If other machines run the job well, leave this one out with requirements and tell its administrator.

- value: 0xC0000374
  name: STATUS_HEAP_CORRUPTION
  meaning: The program damaged its heap, and Windows stopped it.
  detail: It usually wrote past the end of a buffer, or freed memory twice.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000409
  name: STATUS_STACK_BUFFER_OVERRUN
  meaning: The program stopped itself at once on a fatal error.
  detail: 'Despite the name, it need not be a buffer overrun: abort() and uncaught C++ exceptions end this way too.'
  category: job-crash
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC0000417
  name: STATUS_INVALID_CRUNTIME_PARAMETER
  meaning: The program passed an invalid argument to the C runtime library.
  detail: Often it used a file that it had failed to open.
  category: job-crash
  steps:
  - do: Check that the job has all of its input files.
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xC000041D
  name: STATUS_FATAL_USER_CALLBACK_EXCEPTION
  meaning: The program raised an exception inside a Windows callback, and nothing handled it.
  category: job-crash
  steps:
  - do: Look in that machine's Event Viewer, under Windows Logs > Application, for the module that failed.
    admin: true

- value: 0xC0000420
  name: STATUS_ASSERTION_FAILURE
  meaning: An assertion in the program failed.
  category: job-crash
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 0xC0000428
  name: STATUS_INVALID_IMAGE_HASH
  meaning: Windows could not verify the digital signature of the program or one of its DLLs.
  category: job-environment
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost

- value: 0xC0000602
  name: STATUS_FAIL_FAST_EXCEPTION
  meaning: The program found itself in a state that it could not recover from, and stopped at once.
  category: job-crash
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 0xC0000906
  name: STATUS_VIRUS_INFECTED
  meaning: Security software on the machine blocked the program or one of its DLLs as malware.
  category: job-environment
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost
  - do: If other machines run the job well, leave this one out with requirements and tell its administrator.

- value: 0xC0150002
  name: STATUS_SXS_CANT_GEN_ACTCTX
  meaning: The program could not start because its side-by-side configuration is wrong.
  detail: Usually the machine lacks the Visual C++ runtime version that it was built with.
  category: job-environment
  steps:
  - do: Build the program with a static runtime, or ask for that Visual C++ Redistributable to be installed.

- value: 0xC0150004
  name: STATUS_SXS_ASSEMBLY_NOT_FOUND
  meaning: The program could not start because a side-by-side library that it needs is not installed.
  category: job-environment
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost

- value: 0xC06D007E
  meaning: The program could not find a DLL that it loads on first use.
  detail: This status comes from the Visual C++ delay loader.
  category: job-environment
  steps:
  - do: List the program's DLLs with dumpbin /dependents, and send the ones that Windows lacks in transfer_input_files.

- value: 0xC06D007F
  meaning: A DLL that the program loads on first use lacks a function that it needs.
  detail: This status comes from the Visual C++ delay loader.
  category: job-environment
  steps:
  - do: List the program's DLLs with dumpbin /dependents, and send the ones that Windows lacks in transfer_input_files.

- value: 0xCFFFFFFF
  name: STATUS_APPLICATION_HANG
  meaning: Windows closed the program because it had stopped responding.
  category: job-crash
  steps:
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 0xE0434352
  meaning: A .NET program threw an exception that nothing caught.
  detail: Its error file normally has the exception and its stack trace.
  category: job-crash
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 0xE0434F4D
  meaning: A program on an old version of .NET threw an exception that nothing caught.
  category: job-crash
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 0xE06D7363
  meaning: A Visual C++ program threw an exception that nothing caught.
  category: job-crash
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err
  - do: Run the same program and input by hand, under a debugger if it fails there too.
