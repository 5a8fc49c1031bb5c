/* Stands in front of the system's Vulkan, and fails as real drivers do. Files in the current folder say how:
 *   reset       the device is lost at the next submission, which removes the file
 *   late        each of its bytes is one frame for which the window gives no texture
 *   other-card  no adapter can draw in the window
 */
#include <dlfcn.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SUCCESS = 0, TIMEOUT = 2, DEVICE_LOST = -4 };

typedef void *(*Find)(void *, const char *);
static Find real_find_in_device;
static int (*real_submit)(void *, uint32_t, void *, void *);
static int (*real_wait)(void *);
static int (*real_acquire)(void *, void *, uint64_t, void *, void *, uint32_t *);

static int submit(void *queue, uint32_t count, void *work, void *fence) {
    int result = real_submit(queue, count, work, fence);
    if (unlink("reset") != 0) return result;
    /* A lost device has no work in hand, and its user may free all that the work needed. */
    real_wait(queue);
    return DEVICE_LOST;
}

static int acquire(void *device, void *chain, uint64_t timeout, void *semaphore, void *fence, uint32_t *index) {
    struct stat late;
    if (stat("late", &late) == 0 && late.st_size > 0 && truncate("late", late.st_size - 1) == 0) return TIMEOUT;
    return real_acquire(device, chain, timeout, semaphore, fence, index);
}

static int supports_no_surface(void *adapter, uint32_t family, void *surface, uint32_t *supports) {
    *supports = 0;
    return SUCCESS;
}

static void *find_in_device(void *device, const char *name) {
    void *real = real_find_in_device(device, name);
    real_wait = real_find_in_device(device, "vkQueueWaitIdle");
    if (real && !strcmp(name, "vkQueueSubmit")) return real_submit = real, submit;
    if (real && !strcmp(name, "vkAcquireNextImageKHR")) return real_acquire = real, acquire;
    return real;
}

void *vkGetInstanceProcAddr(void *instance, const char *name) {
    Find find = dlsym(dlopen(REAL_VULKAN, RTLD_NOW), "vkGetInstanceProcAddr");
    void *real = find(instance, name);
    if (real && !strcmp(name, "vkGetDeviceProcAddr")) return real_find_in_device = real, find_in_device;
    if (!strcmp(name, "vkGetPhysicalDeviceSurfaceSupportKHR") && access("other-card", F_OK) == 0) return supports_no_surface;
    return real;
}
