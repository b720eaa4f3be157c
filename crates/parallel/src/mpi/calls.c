/* The calls of MPI that Ottava makes, in types that do not depend on the vendor.
   Messages are counted in 8-byte words. A failure ends the job, as is MPI's default. */

#include <mpi.h>
#include <stdint.h>

void ottava_mpi_join(int *rank, int *size) {
    int provided;
    MPI_Init_thread(0, 0, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, rank);
    MPI_Comm_size(MPI_COMM_WORLD, size);
}

void ottava_mpi_leave(void) { MPI_Finalize(); }

void ottava_mpi_abort(void) { MPI_Abort(MPI_COMM_WORLD, 1); }

void ottava_mpi_send(int rank, const void *data, int words) {
    MPI_Send(data, words, MPI_UINT64_T, rank, 0, MPI_COMM_WORLD);
}

int ottava_mpi_probe(int *rank, int *words) {
    int has_arrived;
    MPI_Status status;
    MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &has_arrived, &status);
    if (has_arrived) {
        *rank = status.MPI_SOURCE;
        MPI_Get_count(&status, MPI_UINT64_T, words);
    }
    return has_arrived;
}

void ottava_mpi_receive(int rank, void *data, int words) {
    MPI_Recv(data, words, MPI_UINT64_T, rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

void ottava_mpi_broadcast(void *data, int words) {
    MPI_Bcast(data, words, MPI_UINT64_T, 0, MPI_COMM_WORLD);
}
