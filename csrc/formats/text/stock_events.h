/* scripts/stock_events/generate.py wrote this file. Only known.c includes it. */
// clang-format off
// NOLINTBEGIN
static const struct ks_label labels_1[] = {VALUE(0x7f, "P9_RWSTAT"), VALUE(0x7e, "P9_TWSTAT"), VALUE(0x7d, "P9_RSTAT"), VALUE(0x7c, "P9_TSTAT"), VALUE(0x7b, "P9_RREMOVE"), VALUE(0x7a, "P9_TREMOVE"), VALUE(0x79, "P9_RCLUNK"), VALUE(0x78, "P9_TCLUNK"), VALUE(0x77, "P9_RWRITE"), VALUE(0x76, "P9_TWRITE"), VALUE(0x75, "P9_RREAD"), VALUE(0x74, "P9_TREAD"), VALUE(0x73, "P9_RCREATE"), VALUE(0x72, "P9_TCREATE"), VALUE(0x71, "P9_ROPEN"), VALUE(0x70, "P9_TOPEN"), VALUE(0x6f, "P9_RWALK"), VALUE(0x6e, "P9_TWALK"), VALUE(0x6d, "P9_RFLUSH"), VALUE(0x6c, "P9_TFLUSH"), VALUE(0x6b, "P9_RERROR"), VALUE(0x6a, "P9_TERROR"), VALUE(0x69, "P9_RATTACH"), VALUE(0x68, "P9_TATTACH"), VALUE(0x67, "P9_RAUTH"), VALUE(0x66, "P9_TAUTH"), VALUE(0x65, "P9_RVERSION"), VALUE(0x64, "P9_TVERSION"), VALUE(0x4d, "P9_RUNLINKAT"), VALUE(0x4c, "P9_TUNLINKAT"), VALUE(0x4b, "P9_RRENAMEAT"), VALUE(0x4a, "P9_TRENAMEAT"), VALUE(0x49, "P9_RMKDIR"), VALUE(0x48, "P9_TMKDIR"), VALUE(0x47, "P9_RLINK"), VALUE(0x46, "P9_TLINK"), VALUE(0x37, "P9_RGETLOCK"), VALUE(0x36, "P9_TGETLOCK"), VALUE(0x35, "P9_RLOCK"), VALUE(0x34, "P9_TLOCK"), VALUE(0x33, "P9_RFSYNC"), VALUE(0x32, "P9_TFSYNC"), VALUE(0x29, "P9_RREADDIR"), VALUE(0x28, "P9_TREADDIR"), VALUE(0x21, "P9_RXATTRCREATE"), VALUE(0x20, "P9_TXATTRCREATE"), VALUE(0x1f, "P9_RXATTRWALK"), VALUE(0x1e, "P9_TXATTRWALK"), VALUE(0x1b, "P9_RSETATTR"), VALUE(0x1a, "P9_TSETATTR"), VALUE(0x19, "P9_RGETATTR"), VALUE(0x18, "P9_TGETATTR"), VALUE(0x17, "P9_RREADLINK"), VALUE(0x16, "P9_TREADLINK"), VALUE(0x15, "P9_RRENAME"), VALUE(0x14, "P9_TRENAME"), VALUE(0x13, "P9_RMKNOD"), VALUE(0x12, "P9_TMKNOD"), VALUE(0x11, "P9_RSYMLINK"), VALUE(0x10, "P9_TSYMLINK"), VALUE(0xf, "P9_RLCREATE"), VALUE(0xe, "P9_TLCREATE"), VALUE(0xd, "P9_RLOPEN"), VALUE(0xc, "P9_TLOPEN"), VALUE(0x9, "P9_RSTATFS"), VALUE(0x8, "P9_TSTATFS"), VALUE(0x7, "P9_RLERROR"), VALUE(0x6, "P9_TLERROR"), {0}};
static const struct text_known_field fields_1[] = {FIELD("clnt", ADDRESS, 'R', NULL), FIELD("type", U8, 'l', labels_1), FIELD("tag", U32, 'R', NULL)};
static const char *const forms_1[] = {" client %D00 request %l01 tag  %d02", "=clnt=%R00 type=%R01 tag=%R02", NULL};
static const struct text_known_field fields_2[] = {FIELD("clnt", ADDRESS, 'R', NULL), FIELD("type", U8, 'l', labels_1), FIELD("tag", U32, 'R', NULL), FIELD("err", U32, 'R', NULL)};
static const char *const forms_2[] = {" client %D00 response %l01 tag  %d02 err %d03", "=clnt=%R00 type=%R01 tag=%R02 err=%R03", NULL};
static const struct ks_label labels_2[] = {VALUE(0x3, "destroy"), VALUE(0x2, "put    "), VALUE(0x1, "get    "), VALUE(0x0, "create "), {0}};
static const struct text_known_field fields_3[] = {FIELD("fid", S32, 'R', NULL), FIELD("refcount", S32, 'R', NULL), FIELD("type", U8, 'l', labels_2)};
static const char *const forms_3[] = {"=fid=%R00 refcount=%R01 type=%R02", " %l02 fid %d00, refcount %d01", NULL};
static const struct text_known_field fields_4[] = {FIELD("clnt", ADDRESS, 'R', NULL), FIELD("type", U8, 'R', labels_1), FIELD("tag", U16, 'R', NULL), FIELD("line", ANY, '?', NULL)};
static const char *const forms_4[] = {"=clnt=%R00 type=%R01 tag=%R02 line=%w03", NULL};
static const struct text_known_field fields_5[] = {FIELD("data_ack", U64, 'R', NULL), FIELD("old_snd_una", U64, 'R', NULL), FIELD("new_snd_una", U64, 'R', NULL), FIELD("new_wnd_end", U64, 'R', NULL), FIELD("msk_wnd_end", U64, 'R', NULL)};
static const char *const forms_5[] = {" data_ack=%D00 old_snd_una=%D01 new_snd_una=%D02 new_wnd_end=%D03 msk_wnd_end=%D04", "=data_ack=%R00 old_snd_una=%R01 new_snd_una=%R02 new_wnd_end=%R03 msk_wnd_end=%R04", NULL};
static const struct text_known_field fields_6[] = {FIELD("gid", S32, 'R', NULL), FIELD("device", TEXT, 's', NULL)};
static const char *const forms_6[] = {" IOMMU: groupID=%d00 device=%s01", "=gid=%R00 device=%s01", NULL};
static const struct text_known_field fields_7[] = {FIELD("dev_name", TEXT, 's', NULL), FIELD("status", U32, 'R', NULL), FIELD("severity", U8, 'w', NULL), FIELD("tlp_header_valid", U8, 'R', NULL), FIELD("tlp_header", ANY, '?', NULL), FIELD("bus_type", TEXT, 's', NULL), FIELD("Header", ANY, '?', NULL)};
static const char *const forms_7[] = {"=dev_name=%s00 status=%R01 severity=%R02 tlp_header_valid=%R03 tlp_header=%w04 bus_type=%s05", "=dev_name=%s00 status=%R01 severity=%R02 tlp_header_valid=%R03 tlp_header=%w04", " %s00 PCIe Bus Error: severity=%w02, %*--, TLP Header=%?06", " %s00 %s05 Bus Error: severity=%w02, %*--, TLP Header=%?06", NULL};
static const struct text_known_field fields_8[] = {FIELD("alarm", ADDRESS, 'p', NULL), FIELD("alarm_type", U8, 'w', NULL), FIELD("expires", S64, 'R', NULL), FIELD("now", S64, 'R', NULL)};
static const char *const forms_8[] = {"=alarm=%R00 alarm_type=%R01 expires=%R02 now=%R03", " alarmtimer:%p00 type:%w01 expires:%D02 now:%D03", NULL};
static const struct text_known_field fields_9[] = {FIELD("expires", S64, 'R', NULL), FIELD("alarm_type", U8, 'w', NULL)};
static const char *const forms_9[] = {" alarmtimer type:%w01 expires:%D00", "=expires=%R00 alarm_type=%R01", NULL};
static const struct text_known_field fields_10[] = {FIELD("addr", U64, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("align", U64, 'R', NULL), FIELD("vstart", U64, 'R', NULL), FIELD("vend", U64, 'R', NULL), FIELD("failed", S32, 'R', NULL)};
static const char *const forms_10[] = {" va_start: %D00 size=%D01 align=%D02 vstart=0x%X03 vend=0x%X04 failed=%d05", "=addr=%R00 size=%R01 align=%R02 vstart=%R03 vend=%R04 failed=%R05", NULL};
static const struct text_known_field fields_11[] = {FIELD("cpu_id", U32, 'R', NULL), FIELD("floor_perf", U8, 'R', NULL), FIELD("changed", BOOL, 'R', NULL), FIELD("err_code", S32, 'R', NULL)};
static const char *const forms_11[] = {"=cpu_id=%R00 floor_perf=%R01 changed=%R02 err_code=%R03", " cpu%d00: floor_perf=%d01, changed=%d02 (error = %d03)", NULL};
static const struct text_known_field fields_12[] = {FIELD("cpu_id", U32, 'R', NULL), FIELD("highest_perf", U8, 'R', NULL), FIELD("epp", U8, 'R', NULL), FIELD("min_perf", U8, 'R', NULL), FIELD("max_perf", U8, 'R', NULL), FIELD("boost", BOOL, 'R', NULL), FIELD("changed", BOOL, 'R', NULL)};
static const char *const forms_12[] = {"=cpu_id=%R00 highest_perf=%R01 epp=%R02 min_perf=%R03 max_perf=%R04 boost=%R05 changed=%R06", " cpu%d00: [%d03<->%d04]/%d01, epp=%d02, boost=%d05, changed=%d06", NULL};
static const struct ks_label labels_3[] = {VALUE(0x1, "true"), VALUE(0x0, "false"), {0}};
static const struct text_known_field fields_13[] = {FIELD("min_perf", U64, 'R', NULL), FIELD("target_perf", U64, 'R', NULL), FIELD("capacity", U64, 'R', NULL), FIELD("freq", U64, 'R', NULL), FIELD("mperf", U64, 'R', NULL), FIELD("aperf", U64, 'R', NULL), FIELD("tsc", U64, 'R', NULL), FIELD("cpu_id", U32, 'R', NULL), FIELD("changed", BOOL, 'c', labels_3), FIELD("fast_switch", BOOL, 'c', labels_3)};
static const char *const forms_13[] = {" amd_min_perf=%D00 amd_des_perf=%D01 amd_max_perf=%D02 freq=%D03 mperf=%D04 aperf=%D05 tsc=%D06 cpu_id=%d07 changed=%c08 fast_switch=%c09", " amd_min_perf=%d00 amd_des_perf=%d01 amd_max_perf=%d02 freq=%D03 mperf=%D04 aperf=%D05 tsc=%D06 cpu_id=%d07 fast_switch=%c09", "=min_perf=%R00 target_perf=%R01 capacity=%R02 freq=%R03 mperf=%R04 aperf=%R05 tsc=%R06 cpu_id=%R07 changed=%R08 fast_switch=%R09", "=min_perf=%R00 target_perf=%R01 capacity=%R02 freq=%R03 mperf=%R04 aperf=%R05 tsc=%R06 cpu_id=%R07 fast_switch=%R09", NULL};
static const struct text_known_field fields_14[] = {FIELD("mpidr", U64, 'H', NULL), FIELD("midr", U64, 'H', NULL), FIELD("running_state", U32, 'R', NULL), FIELD("psci_state", U32, 'R', NULL), FIELD("affinity", U8, 'R', NULL), FIELD("pei_len", U32, 'R', NULL), FIELD("pei_buf", ANY, '?', NULL), FIELD("ctx_len", U32, 'R', NULL), FIELD("ctx_buf", ANY, '?', NULL), FIELD("oem_len", U32, 'R', NULL), FIELD("oem_buf", ANY, '?', NULL), FIELD("sev", U8, 'R', NULL), FIELD("cpu", S32, 'R', NULL)};
static const char *const forms_14[] = {"=mpidr=%H00 midr=%H01 running_state=%R02 psci_state=%R03 affinity=%R04 pei_len=%R05 pei_buf=%w06 ctx_len=%R07 ctx_buf=%w08 oem_len=%R09 oem_buf=%w10 sev=%R11 cpu=%R12", " cpu: %d12; error: %d11; affinity level: %d04; MPIDR: %X00; MIDR: %X01; running state: %d02; PSCI state: %d03; %*--: %d05; %*--: %*--; %*--: %d07; %*--: %*--; %*--: %d09; %*--: %*--", " affinity level: %d04; MPIDR: %X00; MIDR: %X01; running state: %d02; PSCI state: %d03", "=mpidr=%H00 midr=%H01 running_state=%R02 psci_state=%R03 affinity=%R04", NULL};
static const struct text_known_field fields_15[] = {FIELD("device", TEXT, 's', NULL)};
static const char *const forms_15[] = {" IOMMU: device=%s00", "=device=%s00", NULL};
static const struct text_known_field fields_16[] = {FIELD("bdi", TEXT, 's', NULL), FIELD("limit", U64, 'R', NULL), FIELD("setpoint", U64, 'R', NULL), FIELD("dirty", U64, 'R', NULL), FIELD("wb_setpoint", U64, 'R', NULL), FIELD("wb_dirty", U64, 'R', NULL), FIELD("bdi_setpoint", U64, 'R', NULL), FIELD("bdi_dirty", U64, 'R', NULL), FIELD("dirty_ratelimit", U64, 'R', NULL), FIELD("task_ratelimit", U64, 'R', NULL), FIELD("dirtied", U32, 'R', NULL), FIELD("dirtied_pause", U32, 'R', NULL), FIELD("paused", U64, 'R', NULL), FIELD("pause", S64, 'R', NULL), FIELD("period", U64, 'R', NULL), FIELD("think", S64, 'R', NULL), FIELD("cgroup_ino", U64, 'R', NULL)};
static const char *const forms_16[] = {" bdi %s00: limit=%D01 setpoint=%D02 dirty=%D03 bdi_setpoint=%D06 bdi_dirty=%D07 dirty_ratelimit=%D08 task_ratelimit=%D09 dirtied=%d10 dirtied_pause=%d11 paused=%D12 pause=%D13 period=%D14 think=%D15 cgroup_ino=%D16", "=bdi=%s00 limit=%R01 setpoint=%R02 dirty=%R03 bdi_setpoint=%R06 bdi_dirty=%R07 dirty_ratelimit=%R08 task_ratelimit=%R09 dirtied=%R10 dirtied_pause=%R11 paused=%R12 pause=%R13 period=%R14 think=%R15 cgroup_ino=%R16", " bdi %s00: limit=%D01 setpoint=%D02 dirty=%D03 wb_setpoint=%D04 wb_dirty=%D05 dirty_ratelimit=%D08 task_ratelimit=%D09 dirtied=%d10 dirtied_pause=%d11 paused=%D12 pause=%D13 period=%D14 think=%D15 cgroup_ino=%D16", "=bdi=%s00 cgroup_ino=%R16 limit=%R01 setpoint=%R02 dirty=%R03 wb_setpoint=%R04 wb_dirty=%R05 dirty_ratelimit=%R08 task_ratelimit=%R09 paused=%R12 pause=%R13 period=%R14 think=%R15 dirtied=%R10 dirtied_pause=%R11", NULL};
static const struct text_known_field fields_17[] = {FIELD("bdi", TEXT, 's', NULL), FIELD("write_bw", U64, 'R', NULL), FIELD("avg_write_bw", U64, 'R', NULL), FIELD("dirty_rate", U64, 'R', NULL), FIELD("dirty_ratelimit", U64, 'R', NULL), FIELD("task_ratelimit", U64, 'R', NULL), FIELD("balanced_dirty_ratelimit", U64, 'R', NULL), FIELD("cgroup_ino", U64, 'R', NULL)};
static const char *const forms_17[] = {"=bdi=%s00 write_bw=%R01 avg_write_bw=%R02 dirty_rate=%R03 dirty_ratelimit=%R04 task_ratelimit=%R05 balanced_dirty_ratelimit=%R06 cgroup_ino=%R07", "=bdi=%s00 cgroup_ino=%R07 write_bw=%R01 avg_write_bw=%R02 dirty_rate=%R03 dirty_ratelimit=%R04 task_ratelimit=%R05 balanced_dirty_ratelimit=%R06", " bdi %s00: write_bw=%D01 awrite_bw=%D02 dirty_rate=%D03 dirty_ratelimit=%D04 task_ratelimit=%D05 balanced_dirty_ratelimit=%D06 cgroup_ino=%D07", NULL};
static const struct text_known_field fields_18[] = {FIELD("dev", U32, 'v', NULL), FIELD("sector", U64, 'R', NULL), FIELD("nr_sector", U32, 'R', NULL), FIELD("bytes", U32, 'R', NULL), FIELD("ioprio", U16, 'w', NULL), FIELD("rwbs", TEXT, 's', NULL), FIELD("comm", TEXT, 's', NULL), FIELD("cmd", TEXT, 's', NULL)};
static const char *const forms_18[] = {"=dev=%R00 sector=%R01 nr_sector=%R02 bytes=%R03 ioprio=%R04 rwbs=%s05 comm=%s06 cmd=%s07", " %v00 %s05 %d03 (%s07) %D01 + %d02 %w04 [%s06]", NULL};
static const struct text_known_field fields_19[] = {FIELD("dev", U32, 'v', NULL), FIELD("zno", U32, 'R', NULL), FIELD("sector", U64, 'R', NULL), FIELD("nr_sectors", U32, 'R', NULL)};
static const char *const forms_19[] = {"=dev=%R00 zno=%R01 sector=%R02 nr_sectors=%R03", " %v00 zone %d01, BIO %D02 + %d03", NULL};
static const struct text_known_field fields_20[] = {FIELD("dev", U32, 'v', NULL), FIELD("sector", U64, 'R', NULL), FIELD("nr_sectors", U64, 'R', NULL), FIELD("rwbs", TEXT, 's', NULL)};
static const char *const forms_20[] = {"=dev=%R00 sector=%R01 nr_sectors=%R02 rwbs=%s03", " %v00 %s03 %D01 + %D02", NULL};
static const struct text_known_field fields_21[] = {FIELD("dev", U32, 'v', NULL), FIELD("sector", U64, 'R', NULL), FIELD("nr_sector", U32, 'R', NULL), FIELD("rwbs", TEXT, 's', NULL), FIELD("comm", TEXT, 's', NULL)};
static const char *const forms_21[] = {"=dev=%R00 sector=%R01 nr_sector=%R02 rwbs=%s03 comm=%s04", " %v00 %s03 %D01 + %d02 [%s04]", NULL};
static const struct text_known_field fields_22[] = {FIELD("dev", U32, 'v', NULL), FIELD("sector", U64, 'R', NULL), FIELD("nr_sector", U32, 'R', NULL), FIELD("error", S32, 'R', NULL), FIELD("rwbs", TEXT, 's', NULL)};
static const char *const forms_22[] = {"=dev=%R00 sector=%R01 nr_sector=%R02 error=%R03 rwbs=%s04", " %v00 %s04 %D01 + %d02 [%d03]", NULL};
static const struct text_known_field fields_23[] = {FIELD("dev", U32, 'v', NULL), FIELD("sector", U64, 'R', NULL), FIELD("nr_sector", U32, 'R', NULL), FIELD("old_dev", U32, 'v', NULL), FIELD("old_sector", U64, 'R', NULL), FIELD("rwbs", TEXT, 's', NULL)};
static const char *const forms_23[] = {"=dev=%R00 sector=%R01 nr_sector=%R02 old_dev=%R03 old_sector=%R04 rwbs=%s05", " %v00 %s05 %D01 + %d02 <- (%v03) %D04", NULL};
static const struct text_known_field fields_24[] = {FIELD("dev", U32, 'v', NULL), FIELD("sector", U64, 'R', NULL), FIELD("size", U64, 'R', NULL)};
static const char *const forms_24[] = {"=dev=%R00 sector=%R01 size=%R02", " %v00 sector=%D01 size=%D02", NULL};
static const struct text_known_field fields_25[] = {FIELD("comm", TEXT, 's', NULL)};
static const char *const forms_25[] = {"=comm=%s00", " [%s00]", NULL};
static const struct text_known_field fields_26[] = {FIELD("dev", U32, 'v', NULL), FIELD("sector", U64, 'R', NULL), FIELD("nr_sector", U32, 'R', NULL), FIELD("error", S32, 'R', NULL), FIELD("ioprio", U16, 'R', NULL), FIELD("rwbs", TEXT, 's', NULL), FIELD("cmd", TEXT, 's', NULL)};
static const char *const forms_26[] = {"=dev=%R00 sector=%R01 nr_sector=%R02 error=%R03 ioprio=%R04 rwbs=%s05 cmd=%s06", "=dev=%R00 sector=%R01 nr_sector=%R02 error=%R03 rwbs=%s05 cmd=%s06", " %v00 %s05 (%s06) %D01 + %d02 %*-- [%d03]", " %v00 %s05 (%s06) %D01 + %d02 [%d03]", NULL};
static const struct text_known_field fields_27[] = {FIELD("dev", U32, 'v', NULL), FIELD("sector", U64, 'R', NULL), FIELD("nr_sector", U32, 'R', NULL), FIELD("bytes", U32, 'R', NULL), FIELD("ioprio", U16, 'R', NULL), FIELD("rwbs", TEXT, 's', NULL), FIELD("comm", TEXT, 's', NULL), FIELD("cmd", TEXT, 's', NULL)};
static const char *const forms_27[] = {"=dev=%R00 sector=%R01 nr_sector=%R02 bytes=%R03 ioprio=%R04 rwbs=%s05 comm=%s06 cmd=%s07", "=dev=%R00 sector=%R01 nr_sector=%R02 bytes=%R03 rwbs=%s05 comm=%s06 cmd=%s07", " %v00 %s05 %d03 (%s07) %D01 + %d02 %*-- [%s06]", " %v00 %s05 %d03 (%s07) %D01 + %d02 [%s06]", NULL};
static const struct text_known_field fields_28[] = {FIELD("dev", U32, 'v', NULL), FIELD("sector", U64, 'R', NULL), FIELD("nr_sector", U32, 'R', NULL), FIELD("old_dev", U32, 'v', NULL), FIELD("old_sector", U64, 'R', NULL), FIELD("nr_bios", U32, 'R', NULL), FIELD("rwbs", TEXT, 's', NULL)};
static const char *const forms_28[] = {"=dev=%R00 sector=%R01 nr_sector=%R02 old_dev=%R03 old_sector=%R04 nr_bios=%R05 rwbs=%s06", " %v00 %s06 %D01 + %d02 <- (%v03) %D04 %d05", NULL};
static const struct text_known_field fields_29[] = {FIELD("dev", U32, 'v', NULL), FIELD("sector", U64, 'R', NULL), FIELD("nr_sector", U32, 'R', NULL), FIELD("ioprio", U16, 'R', NULL), FIELD("rwbs", TEXT, 's', NULL), FIELD("cmd", TEXT, 's', NULL)};
static const char *const forms_29[] = {"=dev=%R00 sector=%R01 nr_sector=%R02 ioprio=%R03 rwbs=%s04 cmd=%s05", "=dev=%R00 sector=%R01 nr_sector=%R02 rwbs=%s04 cmd=%s05", " %v00 %s04 (%s05) %D01 + %d02 %*-- [%*--]", " %v00 %s04 (%s05) %D01 + %d02 [%*--]", NULL};
static const struct ks_label labels_4[] = {VALUE(0x1, "scheduler"), VALUE(0x0, "hardware"), {0}};
static const struct ks_label labels_5[] = {VALUE(0x1, " reserved"), VALUE(0x0, ""), {0}};
static const struct text_known_field fields_30[] = {FIELD("dev", U32, 'v', NULL), FIELD("hctx_id", U32, 'R', NULL), FIELD("nr_tags", U32, 'R', NULL), FIELD("is_sched_tag", BOOL, 'c', labels_4), FIELD("is_reserved", BOOL, 'l', labels_5)};
static const char *const forms_30[] = {"=dev=%R00 hctx_id=%R01 nr_tags=%R02 is_sched_tag=%R03 is_reserved=%R04", " %v00 hctx=%d01 starved on %c03%l04 tags (depth=%d02)", NULL};
static const struct text_known_field fields_31[] = {FIELD("dev", U32, 'v', NULL), FIELD("sector", U64, 'R', NULL), FIELD("new_sector", U64, 'R', NULL), FIELD("rwbs", TEXT, 's', NULL), FIELD("comm", TEXT, 's', NULL)};
static const char *const forms_31[] = {"=dev=%R00 sector=%R01 new_sector=%R02 rwbs=%s03 comm=%s04", " %v00 %s03 %D01 / %D02 [%s04]", NULL};
static const struct text_known_field fields_32[] = {FIELD("nr_rq", S32, 'R', NULL), FIELD("comm", TEXT, 's', NULL)};
static const char *const forms_32[] = {"=nr_rq=%R00 comm=%s01", " [%s01] %d00", NULL};
static const struct text_known_field fields_33[] = {FIELD("dev_name", TEXT, 's', NULL), FIELD("dev_addr", U64, 'R', NULL), FIELD("phys_addr", U64, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("index", S32, 'R', NULL), FIELD("total", S32, 'R', NULL)};
static const char *const forms_33[] = {"=dev_name=%s00 dev_addr=%R01 phys_addr=%R02 size=%R03 index=%R04 total=%R05", " dev=%s00 [%d04/%d05] dev_addr=0x%X01 phys_addr=0x%X02 size=%D03", NULL};
static const struct text_known_field fields_34[] = {FIELD("dev_name", TEXT, 's', NULL), FIELD("dev_addr", U64, 'R', NULL), FIELD("phys_addr", U64, 'R', NULL), FIELD("size", U64, 'R', NULL)};
static const char *const forms_34[] = {"=dev_name=%s00 dev_addr=%R01 phys_addr=%R02 size=%R03", " dev=%s00 dev_addr=0x%X01 phys_addr=0x%X02 size=%D03", NULL};
static const struct text_known_field fields_35[] = {FIELD("dev_name", TEXT, 's', NULL), FIELD("dev_addr", U64, 'R', NULL), FIELD("size", U64, 'R', NULL)};
static const char *const forms_35[] = {"=dev_name=%s00 dev_addr=%R01 size=%R02", " dev=%s00 dev_addr=0x%X01 size=%D02", NULL};
static const struct text_known_field fields_36[] = {FIELD("err", S32, 'R', NULL)};
static const char *const forms_36[] = {" bpf_test_finish with err=%d00", "=err=%R00", NULL};
static const struct text_known_field fields_37[] = {FIELD("bpf_string", TEXT, 's', NULL)};
static const char *const forms_37[] = {"=bpf_string=%s00", " %s00", NULL};
static const struct text_known_field fields_38[] = {FIELD("nonce", S32, 'R', NULL)};
static const char *const forms_38[] = {" nonce %d00", "=nonce=%R00", NULL};
static const struct text_known_field fields_39[] = {FIELD("msg", TEXT, 's', NULL)};
static const char *const forms_39[] = {" errmsg=%s00", "=msg=%s00", NULL};
static const struct text_known_field fields_40[] = {FIELD("ip", ANY, 'f', NULL), FIELD("buf", TEXT, 's', NULL)};
static const char *const forms_40[] = {" ip=%f00 fmt=%*--", " %f00: %s01", NULL};
static const struct text_known_field fields_41[] = {FIELD("ip", ANY, 'f', NULL), FIELD("str", TEXT, 's', NULL)};
static const char *const forms_41[] = {"=ip=%f00 str=%s01", " %f00: %s01", NULL};
static const struct text_known_field fields_42[] = {FIELD("ndm_flags", U8, 'H', NULL), FIELD("dev", TEXT, 's', NULL), FIELD("addr", ANY, 'w', NULL), FIELD("vid", U16, 'R', NULL), FIELD("nlh_flags", U16, 'H', NULL)};
static const char *const forms_42[] = {" dev %s01 addr %w02 vid %d03 nlh_flags %x04 ndm_flags %x00", "=ndm_flags=%H00 dev=%s01 addr=%w02 vid=%R03 nlh_flags=%H04", NULL};
static const struct text_known_field fields_43[] = {FIELD("br_dev", TEXT, 's', NULL), FIELD("dev", TEXT, 's', NULL), FIELD("addr", ANY, 'w', NULL), FIELD("vid", U16, 'R', NULL)};
static const char *const forms_43[] = {" br_dev %s00 port %s01 addr %w02 vid %d03", "=br_dev=%s00 dev=%s01 addr=%w02 vid=%R03", NULL};
static const struct text_known_field fields_44[] = {FIELD("br_dev", TEXT, 's', NULL), FIELD("dev", TEXT, 's', NULL), FIELD("addr", ANY, 'w', NULL), FIELD("vid", U16, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_44[] = {" br_dev %s00 source %s01 addr %w02 vid %d03 flags 0x%X04", "=br_dev=%s00 dev=%s01 addr=%w02 vid=%R03 flags=%R04", NULL};
static const struct text_known_field fields_45[] = {FIELD("dev", TEXT, 's', NULL), FIELD("af", S32, 'R', NULL), FIELD("vid", U16, 'R', NULL), FIELD("src", ANY, 'w', NULL), FIELD("grp", ANY, '?', NULL), FIELD("grpmac", ANY, '?', NULL)};
static const char *const forms_45[] = {"=dev=%s00 af=%R01 vid=%R02 src=%w03 grp=%w04 grpmac=%w05", " dev %s00 af %d01 src %w03 grp %*-- vid %d02", NULL};
static const struct text_known_field fields_46[] = {FIELD("line", U32, 'R', NULL), FIELD("func", TEXT, 's', NULL), FIELD("file", TEXT, 's', NULL), FIELD("correct", U8, 'R', NULL), FIELD("constant", U8, 'w', NULL)};
static const char *const forms_46[] = {"=line=%R00 func=%s01 file=%s02 correct=%R03 constant=%R04", " %d00:%s01:%s02 (%d03)%w04", NULL};
static const struct ks_label labels_6[] = {FLAG(0x1, "LEASE"), FLAG(0x2, "DELEG"), FLAG(0x4, "LAYOUT"), FLAG(0x8, "NONBLOCK"), FLAG(0x10, "OPEN_RDONLY"), FLAG(0x20, "DIR_CREATE"), FLAG(0x40, "DIR_DELETE"), FLAG(0x80, "DIR_RENAME"), {0}};
static const struct text_known_field fields_47[] = {FIELD("i_ino", U64, 'R', NULL), FIELD("s_dev", U32, 'R', NULL), FIELD("flags", U32, 'l', labels_6), FIELD("dev", ANY, '?', NULL)};
static const char *const forms_47[] = {" dev=0x%?03 ino=0x%X00 flags=%l02", "=i_ino=%R00 s_dev=%R01 flags=%R02", NULL};
static const struct ks_label labels_7[] = {FLAG(0x1, "FL_POSIX"), FLAG(0x2, "FL_FLOCK"), FLAG(0x4, "FL_DELEG"), FLAG(0x8, "FL_ACCESS"), FLAG(0x10, "FL_EXISTS"), FLAG(0x20, "FL_LEASE"), FLAG(0x40, "FL_CLOSE"), FLAG(0x80, "FL_SLEEP"), FLAG(0x100, "FL_DOWNGRADE_PENDING"), FLAG(0x200, "FL_UNLOCK_PENDING"), FLAG(0x400, "FL_OFDLCK"), FLAG(0x1000, "FL_RECLAIM"), FLAG(0x2000, "FL_IGN_DIR_CREATE"), FLAG(0x4000, "FL_IGN_DIR_DELETE"), FLAG(0x8000, "FL_IGN_DIR_RENAME"), {0}};
static const struct ks_label labels_8[] = {VALUE(0x2, "F_UNLCK"), VALUE(0x1, "F_WRLCK"), VALUE(0x0, "F_RDLCK"), {0}};
static const struct ks_label labels_9[] = {FLAG(0x1, "FL_POSIX"), FLAG(0x2, "FL_FLOCK"), FLAG(0x4, "FL_DELEG"), FLAG(0x8, "FL_ACCESS"), FLAG(0x10, "FL_EXISTS"), FLAG(0x20, "FL_LEASE"), FLAG(0x40, "FL_CLOSE"), FLAG(0x80, "FL_SLEEP"), FLAG(0x100, "FL_DOWNGRADE_PENDING"), FLAG(0x200, "FL_UNLOCK_PENDING"), FLAG(0x400, "FL_OFDLCK"), FLAG(0x1000, "FL_RECLAIM"), {0}};
static const struct text_known_field fields_48[] = {FIELD("fl", ADDRESS, 'p', NULL), FIELD("i_ino", U64, 'R', NULL), FIELD("s_dev", U32, 'R', NULL), FIELD("blocker", ADDRESS, 'p', NULL), FIELD("owner", U64, 'p', NULL), FIELD("flags", U32, 'l', labels_7), FIELD("type", U8, 'l', labels_8), FIELD("break_time", U64, 'R', NULL), FIELD("downgrade_time", U64, 'R', NULL), FIELD("fl_blocker", ADDRESS, 'R', NULL), FIELD("fl_owner", U64, 'R', NULL), FIELD("fl_flags", U32, 'R', labels_9), FIELD("fl_type", U8, 'R', labels_8), FIELD("fl_break_time", U64, 'R', NULL), FIELD("fl_downgrade_time", U64, 'R', NULL), FIELD("dev", ANY, '?', NULL)};
static const char *const forms_48[] = {" fl=%p00 dev=0x%?15 ino=0x%X01 fl_blocker=%p03 fl_owner=%p04 fl_flags=%l05 fl_type=%l06 fl_break_time=%D07 fl_downgrade_time=%D08", "=fl=%R00 i_ino=%R01 s_dev=%R02 fl_blocker=%R09 fl_owner=%R10 fl_flags=%R11 fl_type=%R12 fl_break_time=%R13 fl_downgrade_time=%R14", "=fl=%R00 i_ino=%R01 s_dev=%R02 blocker=%R03 owner=%R04 flags=%R05 type=%R06 break_time=%R07 downgrade_time=%R08", "=i_ino=%R01 fl=%R00 blocker=%R03 owner=%R04 break_time=%R07 downgrade_time=%R08 s_dev=%R02 flags=%R05 type=%R06", NULL};
static const struct text_known_field fields_49[] = {FIELD("iommu", TEXT, 's', NULL), FIELD("dev", TEXT, 's', NULL), FIELD("type", U16, 'w', NULL), FIELD("domain_id", U16, 'R', NULL), FIELD("pasid", U32, 'R', NULL), FIELD("users", U32, 'R', NULL)};
static const char *const forms_49[] = {"=iommu=%s00 dev=%s01 type=%R02 domain_id=%R03 pasid=%R04 users=%R05", " %s00/%s01 type %w02 did %d03 pasid %d04 ref %d05", NULL};
static const struct text_known_field fields_50[] = {FIELD("iommu", TEXT, 's', NULL), FIELD("dev", TEXT, 's', NULL), FIELD("type", U16, 'w', NULL), FIELD("domain_id", U16, 'R', NULL), FIELD("pasid", U32, 'R', NULL), FIELD("start", U64, 'R', NULL), FIELD("end", U64, 'R', NULL), FIELD("addr", U64, 'R', NULL), FIELD("pages", U64, 'R', NULL), FIELD("mask", U64, 'R', NULL)};
static const char *const forms_50[] = {"=iommu=%s00 dev=%s01 type=%R02 domain_id=%R03 pasid=%R04 start=%R05 end=%R06 addr=%R07 pages=%R08 mask=%R09", "=iommu=%s00 dev=%s01 type=%R02 domain_id=%R03 pasid=%R04 start=%R05 end=%R06 addr=%R07 mask=%R09", " %s00 %s01[%d04] type %w02 did %d03 [0x%X05-0x%X06] addr 0x%X07 pages 0x%X08 mask 0x%X09", " %s00 %s01[%d04] type %w02 did %d03 [0x%X05-0x%X06] addr 0x%X07 mask 0x%X09", NULL};
static const struct text_known_field fields_51[] = {FIELD("vector", S32, 'R', NULL)};
static const char *const forms_51[] = {" vector=%d00", "=vector=%R00", NULL};
static const struct text_known_field fields_52[] = {FIELD("cred", ADDRESS, 'p', NULL), FIELD("target_ns", ADDRESS, 'p', NULL), FIELD("capable_ns", ADDRESS, 'p', NULL), FIELD("cap", S32, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_52[] = {" cred %p00, target_ns %p01, capable_ns %p02, cap %d03, ret %d04", "=cred=%R00 target_ns=%R01 capable_ns=%R02 cap=%R03 ret=%R04", NULL};
static const struct text_known_field fields_53[] = {FIELD("type", TEXT, 's', NULL), FIELD("target", U64, 'R', NULL)};
static const char *const forms_53[] = {" type=%s00 target=%D01", "=type=%s00 target=%R01", NULL};
static const struct text_known_field fields_54[] = {FIELD("dst_root", S32, 'R', NULL), FIELD("dst_level", S32, 'R', NULL), FIELD("dst_id", U64, 'R', NULL), FIELD("pid", S32, 'R', NULL), FIELD("dst_path", TEXT, 's', NULL), FIELD("comm", TEXT, 's', NULL)};
static const char *const forms_54[] = {" dst_root=%d00 dst_id=%D02 dst_level=%d01 dst_path=%s04 pid=%d03 comm=%s05", "=dst_root=%R00 dst_level=%R01 dst_id=%R02 pid=%R03 dst_path=%s04 comm=%s05", NULL};
static const struct text_known_field fields_55[] = {FIELD("root", S32, 'R', NULL), FIELD("ss_mask", U32, 'H', NULL), FIELD("name", TEXT, 's', NULL)};
static const char *const forms_55[] = {" root=%d00 ss_mask=%x01 name=%s02", "=root=%R00 ss_mask=%R01 name=%s02", NULL};
static const struct text_known_field fields_56[] = {FIELD("root", S32, 'R', NULL), FIELD("level", S32, 'R', NULL), FIELD("id", U64, 'R', NULL), FIELD("path", TEXT, 's', NULL)};
static const char *const forms_56[] = {" root=%d00 id=%D02 level=%d01 path=%s03", "=root=%R00 level=%R01 id=%R02 path=%s03", NULL};
static const struct text_known_field fields_57[] = {FIELD("root", S32, 'R', NULL), FIELD("level", S32, 'R', NULL), FIELD("id", U64, 'R', NULL), FIELD("path", TEXT, 's', NULL), FIELD("val", S32, 'R', NULL)};
static const char *const forms_57[] = {" root=%d00 id=%D02 level=%d01 path=%s03 val=%d04", "=root=%R00 level=%R01 id=%R02 path=%s03 val=%R04", NULL};
static const struct text_known_field fields_58[] = {FIELD("root", S32, 'R', NULL), FIELD("level", S32, 'R', NULL), FIELD("id", U64, 'R', NULL), FIELD("cpu", S32, 'R', NULL), FIELD("contended", BOOL, 'R', NULL)};
static const char *const forms_58[] = {" root=%d00 id=%D02 level=%d01 cpu=%d03 lock contended:%d04", "=root=%R00 level=%R01 id=%R02 cpu=%R03 contended=%R04", NULL};
static const struct text_known_field fields_59[] = {FIELD("kvm_gen", U32, 'H', NULL), FIELD("spte_gen", U32, 'H', NULL), FIELD("spte", U64, 'H', NULL)};
static const char *const forms_59[] = {" spte %X02 kvm_gen %x00 spte-gen %x01 valid %d--", "=kvm_gen=%H00 spte_gen=%H01 spte=%H02", NULL};
static const struct text_known_field fields_60[] = {FIELD("name", TEXT, 's', NULL)};
static const char *const forms_60[] = {"=name=%s00", " %s00", NULL};
static const struct text_known_field fields_61[] = {FIELD("name", TEXT, 's', NULL), FIELD("pname", TEXT, 's', NULL), FIELD("min", U64, 'R', NULL), FIELD("max", U64, 'R', NULL), FIELD("prate", U64, 'R', NULL)};
static const char *const forms_61[] = {"=name=%s00 pname=%s01 min=%R02 max=%R03 prate=%R04", " %s00 min %D02 max %D03, parent %s01 (%D04)", NULL};
static const struct text_known_field fields_62[] = {FIELD("name", TEXT, 's', NULL), FIELD("num", U32, 'R', NULL), FIELD("den", U32, 'R', NULL)};
static const char *const forms_62[] = {"=name=%s00 num=%R01 den=%R02", " %s00 %d01/%d02", NULL};
static const struct text_known_field fields_63[] = {FIELD("name", TEXT, 's', NULL), FIELD("rate", U64, 'R', NULL)};
static const char *const forms_63[] = {"=name=%s00 rate=%R01", " %s00 %D01", NULL};
static const struct text_known_field fields_64[] = {FIELD("name", TEXT, 's', NULL), FIELD("pname", TEXT, 's', NULL)};
static const char *const forms_64[] = {"=name=%s00 pname=%s01", " %s00 %s01", NULL};
static const struct text_known_field fields_65[] = {FIELD("name", TEXT, 's', NULL), FIELD("phase", S32, 'R', NULL)};
static const char *const forms_65[] = {"=name=%s00 phase=%R01", " %s00 %d01", NULL};
static const struct text_known_field fields_66[] = {FIELD("name", TEXT, 's', NULL), FIELD("min", U64, 'R', NULL), FIELD("max", U64, 'R', NULL)};
static const char *const forms_66[] = {"=name=%s00 min=%R01 max=%R02", " %s00 min %D01 max %D02", NULL};
static const struct text_known_field fields_67[] = {FIELD("name", TEXT, 's', NULL), FIELD("state", U64, 'R', NULL), FIELD("cpu_id", U64, 'R', NULL)};
static const char *const forms_67[] = {"=name=%s00 state=%R01 cpu_id=%R02", " %s00 state=%D01 cpu_id=%D02", NULL};
static const struct text_known_field fields_68[] = {FIELD("name", TEXT, 's', NULL), FIELD("pfn", U64, 'R', NULL), FIELD("page", ADDRESS, 'p', NULL), FIELD("count", U64, 'R', NULL), FIELD("align", U32, 'R', NULL)};
static const char *const forms_68[] = {" name=%s00 pfn=0x%X01 page=%p02 count=%D03 align=%d04", "=name=%s00 pfn=%R01 page=%R02 count=%R03 align=%R04", NULL};
static const struct text_known_field fields_69[] = {FIELD("name", TEXT, 's', NULL), FIELD("pfn", U64, 'R', NULL), FIELD("page", ADDRESS, 'p', NULL), FIELD("count", U64, 'R', NULL), FIELD("align", U32, 'R', NULL), FIELD("errorno", S32, 'R', NULL)};
static const char *const forms_69[] = {" name=%s00 pfn=0x%X01 page=%p02 count=%D03 align=%d04 errorno=%d05", "=name=%s00 pfn=%R01 page=%R02 count=%R03 align=%R04 errorno=%R05", " name=%s00 pfn=0x%X01 page=%p02 count=%D03 align=%d04", "=name=%s00 pfn=%R01 page=%R02 count=%R03 align=%R04", NULL};
static const struct text_known_field fields_70[] = {FIELD("name", TEXT, 's', NULL), FIELD("request_count", U64, 'R', NULL), FIELD("available_count", U64, 'R', NULL), FIELD("total_count", U64, 'R', NULL), FIELD("count", U64, 'R', NULL), FIELD("align", U32, 'R', NULL)};
static const char *const forms_70[] = {" name=%s00 request_count=%D01 available_count=%D02 total_count=%D03 align=%d05", "=name=%s00 request_count=%R01 available_count=%R02 total_count=%R03 align=%R05", " name=%s00 count=%D04 align=%d05", "=name=%s00 count=%R04 align=%R05", NULL};
static const struct text_known_field fields_71[] = {FIELD("name", TEXT, 's', NULL), FIELD("pfn", U64, 'R', NULL), FIELD("page", ADDRESS, 'p', NULL), FIELD("count", U64, 'R', NULL)};
static const char *const forms_71[] = {" name=%s00 pfn=0x%X01 page=%p02 count=%D03", "=name=%s00 pfn=%R01 page=%R02 count=%R03", NULL};
static const struct ks_label labels_10[] = {VALUE(0x2, "COMPACT_PRIO_ASYNC"), VALUE(0x1, "COMPACT_PRIO_SYNC_LIGHT"), VALUE(0x0, "COMPACT_PRIO_SYNC_FULL"), {0}};
static const struct ks_label labels_11[] = {VALUE(0x3, "progress"), VALUE(0x2, "withdrawn"), VALUE(0x1, "failed"), {0}};
static const struct text_known_field fields_72[] = {FIELD("order", S32, 'R', NULL), FIELD("priority", S32, 'l', labels_10), FIELD("result", S32, 'l', labels_11), FIELD("retries", S32, 'R', NULL), FIELD("max_retries", S32, 'R', NULL), FIELD("ret", BOOL, 'R', NULL)};
static const char *const forms_72[] = {" order=%d00 priority=%l01 compaction_result=%l02 retries=%d03 max_retries=%d04 should_retry=%d05", "=order=%R00 priority=%R01 result=%R02 retries=%R03 max_retries=%R04 ret=%R05", NULL};
static const char *const forms_73[] = {"=msg=%s00", " %s00", NULL};
static const struct text_known_field fields_73[] = {FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("location", ADDRESS, 'S', NULL)};
static const char *const forms_74[] = {" skbaddr=%p00 location=%S01", "=skbaddr=%R00 location=%S01", " skbaddr=%p00", "=skbaddr=%R00", NULL};
static const struct text_known_field fields_74[] = {FIELD("lock_addr", ADDRESS, 'p', NULL)};
static const char *const forms_75[] = {"=lock_addr=%R00", " %p00", NULL};
static const struct ks_label labels_12[] = {FLAG(0x1, "SPIN"), FLAG(0x2, "READ"), FLAG(0x4, "WRITE"), FLAG(0x8, "RT"), FLAG(0x10, "PERCPU"), FLAG(0x20, "MUTEX"), {0}};
static const struct text_known_field fields_75[] = {FIELD("lock_addr", ADDRESS, 'p', NULL), FIELD("flags", U32, 'l', labels_12)};
static const char *const forms_76[] = {"=lock_addr=%R00 flags=%R01", " %p00 (flags=%l01)", NULL};
static const struct text_known_field fields_76[] = {FIELD("lock_addr", ADDRESS, 'p', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_77[] = {"=lock_addr=%R00 ret=%R01", " %p00 (ret=%d01)", NULL};
static const struct text_known_field fields_77[] = {FIELD("prev_pid", U32, 'R', NULL), FIELD("next_pid", U32, 'R', NULL), FIELD("next_cpu", U32, 'R', NULL), FIELD("prev_prio", U8, 'R', NULL), FIELD("prev_state", U8, 'R', NULL), FIELD("next_prio", U8, 'R', NULL), FIELD("next_state", U8, 'R', NULL)};
static const char *const forms_78[] = {"=prev_pid=%R00 next_pid=%R01 next_cpu=%R02 prev_prio=%R03 prev_state=%R04 next_prio=%R05 next_state=%R06", " %d00:%d03:%d04  ==> %d01:%d05:%d06 [%d02]", " %d00:%d03:%*-- [%d02] %d01:%d05:%*--", NULL};
static const struct text_known_field fields_78[] = {FIELD("sig", S32, 'R', NULL), FIELD("comm", TEXT, 's', NULL)};
static const char *const forms_79[] = {" sig=%d00 comm=%s01", "=sig=%R00 comm=%s01", NULL};
static const struct text_known_field fields_79[] = {FIELD("id", U64, 'R', NULL), FIELD("item", S32, 'R', NULL), FIELD("val", U64, 'R', NULL)};
static const char *const forms_80[] = {" memcg_id=%D00 item=%d01 val=%D02", "=id=%R00 item=%R01 val=%R02", NULL};
static const struct text_known_field fields_80[] = {FIELD("state", U32, 'R', NULL), FIELD("cpu_id", U32, 'R', NULL)};
static const char *const forms_81[] = {" state=%D00 cpu_id=%D01", "=state=%R00 cpu_id=%R01", NULL};
static const struct text_known_field fields_81[] = {FIELD("min_freq", U32, 'R', NULL), FIELD("max_freq", U32, 'R', NULL), FIELD("cpu_id", U32, 'R', NULL)};
static const char *const forms_82[] = {"=min_freq=%R00 max_freq=%R01 cpu_id=%R02", " min=%D00 max=%D01 cpu_id=%D02", NULL};
static const struct ks_label labels_13[] = {VALUE(0x1, "below"), VALUE(0x0, "above"), {0}};
static const struct text_known_field fields_82[] = {FIELD("cpu_id", U32, 'R', NULL), FIELD("state", U32, 'R', NULL), FIELD("below", BOOL, 'c', labels_13)};
static const char *const forms_83[] = {"=cpu_id=%R00 state=%R01 below=%R02", " cpu_id=%D00 state=%D01 type=%c02", NULL};
static const struct text_known_field fields_83[] = {FIELD("cpu", U32, 'R', NULL), FIELD("target", S32, 'R', NULL), FIELD("idx", S32, 'R', NULL), FIELD("fun", ADDRESS, 'S', NULL)};
static const char *const forms_84[] = {" cpu: %d00 target: %d01 step: %d02 (%S03)", "=cpu=%R00 target=%R01 idx=%R02 fun=%S03", NULL};
static const struct text_known_field fields_84[] = {FIELD("cpu", U32, 'R', NULL), FIELD("state", S32, 'R', NULL), FIELD("idx", S32, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_85[] = {" cpu: %d00  state: %d01 step: %d02 ret: %d03", "=cpu=%R00 state=%R01 idx=%R02 ret=%R03", NULL};
static const struct ks_label labels_14[] = {VALUE(0x3fff, "EC_CMD_BOARD_SPECIFIC_LAST"), VALUE(0x3e00, "EC_CMD_BOARD_SPECIFIC_BASE"), VALUE(0x602, "EC_CMD_CHARGER_CONTROL"), VALUE(0x601, "EC_CMD_BATTERY_GET_DYNAMIC"), VALUE(0x600, "EC_CMD_BATTERY_GET_STATIC"), VALUE(0x503, "EC_CMD_TP_FRAME_GET"), VALUE(0x502, "EC_CMD_TP_FRAME_SNAPSHOT"), VALUE(0x501, "EC_CMD_TP_FRAME_INFO"), VALUE(0x500, "EC_CMD_TP_SELF_TEST"), VALUE(0x409, "EC_CMD_FP_ENC_STATUS"), VALUE(0x408, "EC_CMD_FP_SEED"), VALUE(0x407, "EC_CMD_FP_STATS"), VALUE(0x406, "EC_CMD_FP_CONTEXT"), VALUE(0x405, "EC_CMD_FP_TEMPLATE"), VALUE(0x404, "EC_CMD_FP_FRAME"), VALUE(0x403, "EC_CMD_FP_INFO"), VALUE(0x402, "EC_CMD_FP_MODE"), VALUE(0x400, "EC_CMD_FP_PASSTHRU"), VALUE(0x3ff, "EC_CMD_CR51_LAST"), VALUE(0x300, "EC_CMD_CR51_BASE"), VALUE(0x130, "EC_CMD_REGULATOR_GET_VOLTAGE"), VALUE(0x12f, "EC_CMD_REGULATOR_SET_VOLTAGE"), VALUE(0x12e, "EC_CMD_REGULATOR_IS_ENABLED"), VALUE(0x12d, "EC_CMD_REGULATOR_ENABLE"), VALUE(0x12c, "EC_CMD_REGULATOR_GET_INFO"), VALUE(0x125, "EC_CMD_AP_RESET"), VALUE(0x124, "EC_CMD_ROLLBACK_INFO"), VALUE(0x123, "EC_CMD_ADC_READ"), VALUE(0x122, "EC_CMD_ADD_ENTROPY"), VALUE(0x121, "EC_CMD_GET_UPTIME_INFO"), VALUE(0x120, "EC_CMD_SET_CROS_BOARD_INFO"), VALUE(0x11f, "EC_CMD_GET_CROS_BOARD_INFO"), VALUE(0x11e, "EC_CMD_EFS_VERIFY"), VALUE(0x11d, "EC_CMD_RWSIG_ACTION"), VALUE(0x11c, "EC_CMD_RWSIG_CHECK_STATUS"), VALUE(0x11b, "EC_CMD_PD_CHIP_INFO"), VALUE(0x11a, "EC_CMD_USB_PD_MUX_INFO"), VALUE(0x119, "EC_CMD_PD_CONTROL"), VALUE(0x118, "EC_CMD_PD_WRITE_LOG_ENTRY"), VALUE(0x117, "EC_CMD_USB_PD_SET_AMODE"), VALUE(0x116, "EC_CMD_USB_PD_GET_AMODE"), VALUE(0x115, "EC_CMD_PD_GET_LOG_ENTRY"), VALUE(0x114, "EC_CMD_PD_CHARGE_PORT_OVERRIDE"), VALUE(0x113, "EC_CMD_USB_PD_DISCOVERY"), VALUE(0x112, "EC_CMD_USB_PD_DEV_INFO"), VALUE(0x111, "EC_CMD_USB_PD_RW_HASH_ENTRY"), VALUE(0x110, "EC_CMD_USB_PD_FW_UPDATE"), VALUE(0x105, "EC_CMD_CHARGE_PORT_COUNT"), VALUE(0x103, "EC_CMD_USB_PD_POWER_INFO"), VALUE(0x102, "EC_CMD_USB_PD_PORTS"), VALUE(0x101, "EC_CMD_USB_PD_CONTROL"), VALUE(0x104, "EC_CMD_PD_HOST_EVENT_STATUS"), VALUE(0x100, "EC_CMD_PD_EXCHANGE_STATUS"), VALUE(0xdc, "EC_CMD_VERSION0"), VALUE(0xdb, "EC_CMD_RESEND_RESPONSE"), VALUE(0xd1, "EC_CMD_REBOOT"), VALUE(0xd3, "EC_CMD_GET_PANIC_INFO"), VALUE(0xd2, "EC_CMD_REBOOT_EC"), VALUE(0xbf, "EC_CMD_EC_CODEC_WOV"), VALUE(0xbe, "EC_CMD_EC_CODEC_I2S_RX"), VALUE(0xbd, "EC_CMD_EC_CODEC_DMIC"), VALUE(0xbc, "EC_CMD_EC_CODEC"), VALUE(0xbb, "EC_CMD_CEC_GET"), VALUE(0xba, "EC_CMD_CEC_SET"), VALUE(0xb8, "EC_CMD_CEC_WRITE_MSG"), VALUE(0xb7, "EC_CMD_I2C_PASSTHRU_PROTECT"), VALUE(0xb6, "EC_CMD_ENTERING_MODE"), VALUE(0xb5, "EC_CMD_SB_FW_UPDATE"), VALUE(0xb4, "EC_CMD_BATTERY_VENDOR_PARAM"), VALUE(0xb3, "EC_CMD_SB_WRITE_BLOCK"), VALUE(0xb2, "EC_CMD_SB_READ_BLOCK"), VALUE(0xb1, "EC_CMD_SB_WRITE_WORD"), VALUE(0xb0, "EC_CMD_SB_READ_WORD"), VALUE(0xaa, "EC_CMD_DEVICE_EVENT"), VALUE(0xa9, "EC_CMD_HOST_SLEEP_EVENT"), VALUE(0xa8, "EC_CMD_HIBERNATION_DELAY"), VALUE(0xa3, "EC_CMD_OVERRIDE_DEDICATED_CHARGER_LIMIT"), VALUE(0xa2, "EC_CMD_EXTERNAL_POWER_LIMIT"), VALUE(0xa1, "EC_CMD_CHARGE_CURRENT_LIMIT"), VALUE(0xa0, "EC_CMD_CHARGE_STATE"), VALUE(0x9f, "EC_CMD_HANG_DETECT"), VALUE(0x9e, "EC_CMD_I2C_PASSTHRU"), VALUE(0x9d, "EC_CMD_POWER_INFO"), VALUE(0x9c, "EC_CMD_LDO_GET"), VALUE(0x9b, "EC_CMD_LDO_SET"), VALUE(0x9a, "EC_CMD_USB_MUX"), VALUE(0x99, "EC_CMD_BATTERY_CUT_OFF"), VALUE(0x98, "EC_CMD_CONSOLE_READ"), VALUE(0x97, "EC_CMD_CONSOLE_SNAPSHOT"), VALUE(0x96, "EC_CMD_CHARGE_CONTROL"), VALUE(0x95, "EC_CMD_I2C_WRITE"), VALUE(0x94, "EC_CMD_I2C_READ"), VALUE(0x93, "EC_CMD_GPIO_GET"), VALUE(0x92, "EC_CMD_GPIO_SET"), VALUE(0x91, "EC_CMD_SWITCH_ENABLE_WIRELESS"), VALUE(0x90, "EC_CMD_SWITCH_ENABLE_BKLIGHT"), VALUE(0xa4, "EC_CMD_HOST_EVENT"), VALUE(0x8f, "EC_CMD_HOST_EVENT_CLEAR_B"), VALUE(0x8e, "EC_CMD_HOST_EVENT_SET_WAKE_MASK"), VALUE(0x8c, "EC_CMD_HOST_EVENT_CLEAR"), VALUE(0x8b, "EC_CMD_HOST_EVENT_SET_SCI_MASK"), VALUE(0x8a, "EC_CMD_HOST_EVENT_SET_SMI_MASK"), VALUE(0x8d, "EC_CMD_HOST_EVENT_GET_WAKE_MASK"), VALUE(0x89, "EC_CMD_HOST_EVENT_GET_SCI_MASK"), VALUE(0x88, "EC_CMD_HOST_EVENT_GET_SMI_MASK"), VALUE(0x87, "EC_CMD_HOST_EVENT_GET_B"), VALUE(0x70, "EC_CMD_TEMP_SENSOR_GET_INFO"), VALUE(0x68, "EC_CMD_KEYBOARD_FACTORY_TEST"), VALUE(0x67, "EC_CMD_GET_NEXT_EVENT"), VALUE(0x66, "EC_CMD_KEYSCAN_SEQ_CTRL"), VALUE(0x65, "EC_CMD_MKBP_GET_CONFIG"), VALUE(0x64, "EC_CMD_MKBP_SET_CONFIG"), VALUE(0x63, "EC_CMD_GET_KEYBOARD_ID"), VALUE(0x62, "EC_CMD_MKBP_SIMULATE_KEY"), VALUE(0x61, "EC_CMD_MKBP_INFO"), VALUE(0x60, "EC_CMD_MKBP_STATE"), VALUE(0x55, "EC_CMD_TMP006_GET_RAW"), VALUE(0x54, "EC_CMD_TMP006_SET_CALIBRATION"), VALUE(0x53, "EC_CMD_TMP006_GET_CALIBRATION"), VALUE(0x52, "EC_CMD_THERMAL_AUTO_FAN_CTRL"), VALUE(0x51, "EC_CMD_THERMAL_GET_THRESHOLD"), VALUE(0x50, "EC_CMD_THERMAL_SET_THRESHOLD"), VALUE(0x4b, "EC_CMD_VSTORE_WRITE"), VALUE(0x4a, "EC_CMD_VSTORE_READ"), VALUE(0x49, "EC_CMD_VSTORE_INFO"), VALUE(0x48, "EC_CMD_PORT80_READ"), FORMER(0x48, "EC_CMD_PORT80_LAST_BOOT"), VALUE(0x47, "EC_CMD_RTC_SET_ALARM"), VALUE(0x46, "EC_CMD_RTC_SET_VALUE"), VALUE(0x45, "EC_CMD_RTC_GET_ALARM"), VALUE(0x44, "EC_CMD_RTC_GET_VALUE"), VALUE(0x42, "EC_CMD_PSTORE_WRITE"), VALUE(0x41, "EC_CMD_PSTORE_READ"), VALUE(0x40, "EC_CMD_PSTORE_INFO"), VALUE(0x30, "EC_CMD_USB_CHARGE_SET_MODE"), VALUE(0x2d, "EC_CMD_CONFIG_POWER_BUTTON"), VALUE(0x2c, "EC_CMD_FORCE_LID_OPEN"), VALUE(0x2b, "EC_CMD_MOTION_SENSE_CMD"), VALUE(0x2a, "EC_CMD_VBOOT_HASH"), VALUE(0x29, "EC_CMD_LED_CONTROL"), VALUE(0x28, "EC_CMD_LIGHTBAR_CMD"), VALUE(0x26, "EC_CMD_PWM_GET_DUTY"), VALUE(0x25, "EC_CMD_PWM_SET_DUTY"), VALUE(0x24, "EC_CMD_PWM_SET_FAN_DUTY"), VALUE(0x23, "EC_CMD_PWM_SET_KEYBOARD_BACKLIGHT"), VALUE(0x22, "EC_CMD_PWM_GET_KEYBOARD_BACKLIGHT"), VALUE(0x21, "EC_CMD_PWM_SET_FAN_TARGET_RPM"), VALUE(0x20, "EC_CMD_PWM_GET_FAN_TARGET_RPM"), VALUE(0x19, "EC_CMD_FLASH_SELECT"), VALUE(0x18, "EC_CMD_FLASH_SPI_INFO"), VALUE(0x17, "EC_CMD_VBNV_CONTEXT"), VALUE(0x16, "EC_CMD_FLASH_REGION_INFO"), VALUE(0x15, "EC_CMD_FLASH_PROTECT"), VALUE(0x13, "EC_CMD_FLASH_ERASE"), VALUE(0x12, "EC_CMD_FLASH_WRITE"), VALUE(0x11, "EC_CMD_FLASH_READ"), VALUE(0x10, "EC_CMD_FLASH_INFO"), VALUE(0xf, "EC_CMD_SET_SKU_ID"), VALUE(0xe, "EC_CMD_GET_SKU_ID"), VALUE(0xd, "EC_CMD_GET_FEATURES"), VALUE(0xc, "EC_CMD_GSV_PAUSE_IN_S5"), VALUE(0xb, "EC_CMD_GET_PROTOCOL_INFO"), VALUE(0xa, "EC_CMD_TEST_PROTOCOL"), VALUE(0x9, "EC_CMD_GET_COMMS_STATUS"), VALUE(0x8, "EC_CMD_GET_CMD_VERSIONS"), VALUE(0x7, "EC_CMD_READ_MEMMAP"), VALUE(0x6, "EC_CMD_GET_BOARD_VERSION"), VALUE(0x5, "EC_CMD_GET_CHIP_INFO"), VALUE(0x4, "EC_CMD_GET_BUILD_INFO"), VALUE(0x3, "EC_CMD_READ_TEST"), VALUE(0x2, "EC_CMD_GET_VERSION"), VALUE(0x1, "EC_CMD_HELLO"), VALUE(0x0, "EC_CMD_PROTO_VERSION"), VALUE(0x84, "EC_CMD_ACPI_QUERY_EVENT"), VALUE(0x83, "EC_CMD_ACPI_BURST_DISABLE"), VALUE(0x82, "EC_CMD_ACPI_BURST_ENABLE"), VALUE(0x81, "EC_CMD_ACPI_WRITE"), VALUE(0x80, "EC_CMD_ACPI_READ"), {0}};
static const struct text_known_field fields_85[] = {FIELD("version", U32, 'R', NULL), FIELD("offset", U32, 'R', NULL), FIELD("command", U32, 'l', labels_14), FIELD("outsize", U32, 'R', NULL), FIELD("insize", U32, 'R', NULL), FIELD("result", U32, 'w', NULL), FIELD("retval", S32, 'R', NULL)};
static const char *const forms_86[] = {" version: %d00, offset: %d01, command: %l02, outsize: %d03, insize: %d04, ec result: %w05, retval: %d06", "=version=%R00 offset=%R01 command=%R02 outsize=%R03 insize=%R04 result=%R05 retval=%R06", NULL};
static const struct text_known_field fields_86[] = {FIELD("version", U32, 'R', NULL), FIELD("offset", U32, 'R', NULL), FIELD("command", U32, 'l', labels_14), FIELD("outsize", U32, 'R', NULL), FIELD("insize", U32, 'R', NULL)};
static const char *const forms_87[] = {" version: %d00, offset: %d01, command: %l02, outsize: %d03, insize: %d04", "=version=%R00 offset=%R01 command=%R02 outsize=%R03 insize=%R04", NULL};
static const struct text_known_field fields_87[] = {FIELD("func", ADDRESS, 'S', NULL), FIELD("csd", ADDRESS, 'p', NULL)};
static const char *const forms_88[] = {" func=%S00, csd=%p01", "=func=%S00 csd=%R01", NULL};
static const struct text_known_field fields_88[] = {FIELD("cpu", U32, 'R', NULL), FIELD("callsite", ADDRESS, 'S', NULL), FIELD("func", ADDRESS, 'S', NULL), FIELD("csd", ADDRESS, 'p', NULL)};
static const char *const forms_89[] = {" cpu=%d00 callsite=%S01 func=%S02 csd=%p03", "=cpu=%R00 callsite=%S01 func=%S02 csd=%R03", NULL};
static const struct text_known_field fields_89[] = {FIELD("ino", U64, 'R', NULL), FIELD("dev", U32, 'v', NULL), FIELD("gen", U32, 'R', NULL), FIELD("old", U32, 'w', NULL), FIELD("new", U32, 'R', NULL), FIELD("cur", U32, 'w', NULL)};
static const char *const forms_90[] = {"=ino=%R00 dev=%R01 gen=%R02 old=%R03 new=%R04 cur=%R05", " ino=%v01:%D00:%d02 old=%w03 new=%d04 cur=%w05", NULL};
static const struct text_known_field fields_90[] = {FIELD("ino", U64, 'R', NULL), FIELD("ctime_s", S64, 'R', NULL), FIELD("dev", U32, 'v', NULL), FIELD("ctime_ns", U32, 'R', NULL), FIELD("gen", U32, 'R', NULL)};
static const char *const forms_91[] = {"=ino=%R00 ctime_s=%R01 dev=%R02 ctime_ns=%R03 gen=%R04", " ino=%v02:%D00:%d04 ctime=%D01.%d03", NULL};
static const struct text_known_field fields_91[] = {FIELD("memdev", TEXT, 's', NULL), FIELD("host", TEXT, 's', NULL), FIELD("serial", U64, 'R', NULL), FIELD("status", U32, 'w', NULL)};
static const char *const forms_92[] = {" memdev=%s00 host=%s01 serial=%D02: status: '%w03'", "=memdev=%s00 host=%s01 serial=%R02 status=%R03", NULL};
static const struct text_known_field fields_92[] = {FIELD("memdev", TEXT, 's', NULL), FIELD("host", TEXT, 's', NULL), FIELD("serial", U64, 'R', NULL), FIELD("status", U32, 'w', NULL), FIELD("first_error", U32, 'w', NULL), FIELD("header_log", ANY, '?', NULL)};
static const char *const forms_93[] = {"=memdev=%s00 host=%s01 serial=%R02 status=%R03 first_error=%R04 header_log=%w05", " memdev=%s00 host=%s01 serial=%D02: status: '%w03' first_error: '%w04'", NULL};
static const struct ks_label labels_15[] = {FLAG(0x1, "UNCORRECTABLE_EVENT"), FLAG(0x2, "THRESHOLD_EVENT"), FLAG(0x4, "POISON_LIST_OVERFLOW"), {0}};
static const struct ks_label labels_16[] = {VALUE(0x6, "CKID Violation"), VALUE(0x5, "Adv Prog CME Counter Expiration"), VALUE(0x4, "TE State Violation"), VALUE(0x3, "Data Path Error"), VALUE(0x2, "Invalid Address"), VALUE(0x1, "Scrub Media ECC Error"), VALUE(0x0, "ECC Error"), {0}};
static const struct ks_label labels_17[] = {VALUE(0x8, "Media Initialization"), VALUE(0x7, "Internal Media Error Check Scrub"), VALUE(0x6, "Internal Media Management"), VALUE(0x5, "Internal Media Scrub"), VALUE(0x4, "Host Inject Poison"), VALUE(0x3, "Host Scan Media"), VALUE(0x2, "Host Write"), VALUE(0x1, "Host Read"), VALUE(0x0, "Unknown"), {0}};
static const struct ks_label labels_18[] = {FLAG(0x1, "CHANNEL"), FLAG(0x2, "RANK"), FLAG(0x4, "NIBBLE"), FLAG(0x8, "BANK GROUP"), FLAG(0x10, "BANK"), FLAG(0x20, "ROW"), FLAG(0x40, "COLUMN"), FLAG(0x80, "CORRECTION MASK"), FLAG(0x100, "COMPONENT"), FLAG(0x200, "COMPONENT PLDM FORMAT"), FLAG(0x400, "SUB CHANNEL"), {0}};
static const struct ks_label labels_19[] = {FLAG(0x1, "VOLATILE"), FLAG(0x2, "NOT_REPAIRABLE"), {0}};
static const struct ks_label labels_20[] = {VALUE(0x5, "Media Link CRC Error"), VALUE(0x4, "Media Link Data Training Error"), VALUE(0x3, "Media Link Control Training Error"), VALUE(0x2, "Media Link Command Training Error"), VALUE(0x1, "Internal Datapath Error"), VALUE(0x0, "Not Reported"), {0}};
static const struct ks_label labels_21[] = {FLAG(0x1, "Corrected Memory Errors in Multiple Media Components"), FLAG(0x2, "Exceeded Programmable Threshold"), {0}};
static const struct text_known_field fields_93[] = {FIELD("memdev", TEXT, 's', NULL), FIELD("host", TEXT, 's', NULL), FIELD("log", S32, 'w', NULL), FIELD("hdr_uuid", ANY, '?', NULL), FIELD("serial", U64, 'R', NULL), FIELD("hdr_flags", U32, 'w', NULL), FIELD("hdr_handle", U16, 'H', NULL), FIELD("hdr_related_handle", U16, 'H', NULL), FIELD("hdr_timestamp", U64, 'R', NULL), FIELD("hdr_length", U8, 'R', NULL), FIELD("hdr_maint_op_class", U8, 'R', NULL), FIELD("hdr_maint_op_sub_class", U8, 'R', NULL), FIELD("hdr_ld_id", U16, 'H', NULL), FIELD("hdr_head_id", U8, 'H', NULL), FIELD("dpa", U64, 'H', NULL), FIELD("descriptor", U8, 'l', labels_15), FIELD("type", U8, 'l', labels_16), FIELD("transaction_type", U8, 'l', labels_17), FIELD("channel", U8, 'R', NULL), FIELD("validity_flags", U16, 'l', labels_18), FIELD("column", U16, 'R', NULL), FIELD("nibble_mask", U32, 'H', NULL), FIELD("row", U32, 'R', NULL), FIELD("cor_mask", ANY, 'w', NULL), FIELD("hpa", U64, 'H', NULL), FIELD("hpa_alias0", U64, 'H', NULL), FIELD("region_uuid", ANY, 'w', NULL), FIELD("rank", U8, 'R', NULL), FIELD("bank_group", U8, 'R', NULL), FIELD("bank", U8, 'R', NULL), FIELD("dpa_flags", U8, 'l', labels_19), FIELD("comp_id", ANY, 'w', NULL), FIELD("cvme_count", U32, 'R', NULL), FIELD("sub_type", U8, 'l', labels_20), FIELD("sub_channel", U8, 'R', NULL), FIELD("cme_threshold_ev_flags", U8, 'l', labels_21), FIELD("region_name", TEXT, 's', NULL), FIELD("uuid", ANY, '?', NULL), FIELD("pldm_entity_id", ANY, '?', NULL), FIELD("pldm_resource_id", ANY, '?', NULL)};
static const char *const forms_94[] = {" memdev=%s00 host=%s01 serial=%D04 log=%w02 : time=%D08 uuid=%?37 len=%d09 flags='%w05' handle=%x06 related_handle=%x07 maint_op_class=%d10 maint_op_sub_class=%d11 ld_id=%x12 head_id=%x13 : dpa=%X14 dpa_flags='%l30' descriptor='%l15' type='%l16' sub_type='%l33' transaction_type='%l17' channel=%d18 rank=%d27 nibble_mask=%x21 bank_group=%d28 bank=%d29 row=%d22 column=%d20 cor_mask=%w23 validity_flags='%l19' comp_id=%w31 comp_id_pldm_valid_flags='%*--' pldm_entity_id=%?38 pldm_resource_id=%?39 hpa=%X24 hpa_alias0=%X25 region=%s36 region_uuid=%w26 sub_channel=%d34 cme_threshold_ev_flags='%l35' cvme_count=%d32", "=memdev=%s00 host=%s01 log=%R02 hdr_uuid=%w03 serial=%R04 hdr_flags=%R05 hdr_handle=%H06 hdr_related_handle=%H07 hdr_timestamp=%R08 hdr_length=%R09 hdr_maint_op_class=%R10 hdr_maint_op_sub_class=%R11 hdr_ld_id=%H12 hdr_head_id=%H13 dpa=%H14 descriptor=%R15 type=%R16 transaction_type=%R17 channel=%R18 validity_flags=%R19 column=%R20 nibble_mask=%H21 row=%R22 cor_mask=%w23 hpa=%H24 hpa_alias0=%H25 region_uuid=%w26 rank=%R27 bank_group=%R28 bank=%R29 dpa_flags=%R30 comp_id=%w31 cvme_count=%R32 sub_type=%R33 sub_channel=%R34 cme_threshold_ev_flags=%R35 region_name=%s36", "=memdev=%s00 host=%s01 log=%R02 hdr_uuid=%w03 serial=%R04 hdr_flags=%R05 hdr_handle=%H06 hdr_related_handle=%H07 hdr_timestamp=%R08 hdr_length=%R09 hdr_maint_op_class=%R10 dpa=%H14 descriptor=%R15 type=%R16 transaction_type=%R17 channel=%R18 validity_flags=%R19 column=%R20 nibble_mask=%H21 row=%R22 cor_mask=%w23 hpa=%H24 region_uuid=%w26 rank=%R27 bank_group=%R28 bank=%R29 dpa_flags=%R30 region_name=%s36", " memdev=%s00 host=%s01 serial=%D04 log=%w02 : time=%D08 uuid=%?37 len=%d09 flags='%w05' handle=%x06 related_handle=%x07 maint_op_class=%d10 : dpa=%X14 dpa_flags='%l30' descriptor='%l15' type='%l16' transaction_type='%l17' channel=%d18 rank=%d27 nibble_mask=%x21 bank_group=%d28 bank=%d29 row=%d22 column=%d20 cor_mask=%w23 validity_flags='%l19' hpa=%X24 region=%s36 region_uuid=%w26", NULL};
static const struct ks_label labels_22[] = {VALUE(0x6, "CKID Violation"), VALUE(0x5, "Adv Prog CME Counter Expiration"), VALUE(0x4, "Scrub Media ECC Error"), VALUE(0x3, "TE State Violation"), VALUE(0x2, "Data Path Error"), VALUE(0x1, "Invalid Address"), VALUE(0x0, "ECC Error"), {0}};
static const struct ks_label labels_23[] = {FLAG(0x1, "CHANNEL"), FLAG(0x2, "RANK"), FLAG(0x4, "DEVICE"), FLAG(0x8, "COMPONENT"), FLAG(0x10, "COMPONENT PLDM FORMAT"), {0}};
static const struct text_known_field fields_94[] = {FIELD("memdev", TEXT, 's', NULL), FIELD("host", TEXT, 's', NULL), FIELD("log", S32, 'w', NULL), FIELD("hdr_uuid", ANY, '?', NULL), FIELD("serial", U64, 'R', NULL), FIELD("hdr_flags", U32, 'w', NULL), FIELD("hdr_handle", U16, 'H', NULL), FIELD("hdr_related_handle", U16, 'H', NULL), FIELD("hdr_timestamp", U64, 'R', NULL), FIELD("hdr_length", U8, 'R', NULL), FIELD("hdr_maint_op_class", U8, 'R', NULL), FIELD("hdr_maint_op_sub_class", U8, 'R', NULL), FIELD("hdr_ld_id", U16, 'H', NULL), FIELD("hdr_head_id", U8, 'H', NULL), FIELD("dpa", U64, 'H', NULL), FIELD("descriptor", U8, 'l', labels_15), FIELD("type", U8, 'l', labels_22), FIELD("transaction_type", U8, 'l', labels_17), FIELD("channel", U8, 'R', NULL), FIELD("device", U32, 'H', NULL), FIELD("comp_id", ANY, 'w', NULL), FIELD("hpa", U64, 'H', NULL), FIELD("hpa_alias0", U64, 'H', NULL), FIELD("region_uuid", ANY, 'w', NULL), FIELD("validity_flags", U16, 'l', labels_23), FIELD("rank", U8, 'R', NULL), FIELD("dpa_flags", U8, 'l', labels_19), FIELD("cme_count", U32, 'R', NULL), FIELD("sub_type", U8, 'l', labels_20), FIELD("cme_threshold_ev_flags", U8, 'l', labels_21), FIELD("region_name", TEXT, 's', NULL), FIELD("uuid", ANY, '?', NULL), FIELD("pldm_entity_id", ANY, '?', NULL), FIELD("pldm_resource_id", ANY, '?', NULL)};
static const char *const forms_95[] = {" memdev=%s00 host=%s01 serial=%D04 log=%w02 : time=%D08 uuid=%?31 len=%d09 flags='%w05' handle=%x06 related_handle=%x07 maint_op_class=%d10 maint_op_sub_class=%d11 ld_id=%x12 head_id=%x13 : dpa=%X14 dpa_flags='%l26' descriptor='%l15' type='%l16' sub_type='%l28' transaction_type='%l17' channel=%d18 rank=%d25 device=%x19 validity_flags='%l24' comp_id=%w20 comp_id_pldm_valid_flags='%*--' pldm_entity_id=%?32 pldm_resource_id=%?33 hpa=%X21 hpa_alias0=%X22 region=%s30 region_uuid=%w23 cme_threshold_ev_flags='%l29' cme_count=%d27", "=memdev=%s00 host=%s01 log=%R02 hdr_uuid=%w03 serial=%R04 hdr_flags=%R05 hdr_handle=%H06 hdr_related_handle=%H07 hdr_timestamp=%R08 hdr_length=%R09 hdr_maint_op_class=%R10 hdr_maint_op_sub_class=%R11 hdr_ld_id=%H12 hdr_head_id=%H13 dpa=%H14 descriptor=%R15 type=%R16 transaction_type=%R17 channel=%R18 device=%H19 comp_id=%w20 hpa=%H21 hpa_alias0=%H22 region_uuid=%w23 validity_flags=%R24 rank=%R25 dpa_flags=%R26 cme_count=%R27 sub_type=%R28 cme_threshold_ev_flags=%R29 region_name=%s30", "=memdev=%s00 host=%s01 log=%R02 hdr_uuid=%w03 serial=%R04 hdr_flags=%R05 hdr_handle=%H06 hdr_related_handle=%H07 hdr_timestamp=%R08 hdr_length=%R09 hdr_maint_op_class=%R10 dpa=%H14 descriptor=%R15 type=%R16 transaction_type=%R17 channel=%R18 device=%H19 comp_id=%w20 hpa=%H21 region_uuid=%w23 validity_flags=%R24 rank=%R25 dpa_flags=%R26 region_name=%s30", " memdev=%s00 host=%s01 serial=%D04 log=%w02 : time=%D08 uuid=%?31 len=%d09 flags='%w05' handle=%x06 related_handle=%x07 maint_op_class=%d10 : dpa=%X14 dpa_flags='%l26' descriptor='%l15' type='%l16' transaction_type='%l17' channel=%d18 rank=%d25 device=%x19 comp_id=%w20 validity_flags='%l24' hpa=%X21 region=%s30 region_uuid=%w23", NULL};
static const struct text_known_field fields_95[] = {FIELD("memdev", TEXT, 's', NULL), FIELD("host", TEXT, 's', NULL), FIELD("log", S32, 'w', NULL), FIELD("hdr_uuid", ANY, '?', NULL), FIELD("serial", U64, 'R', NULL), FIELD("hdr_flags", U32, 'w', NULL), FIELD("hdr_handle", U16, 'H', NULL), FIELD("hdr_related_handle", U16, 'H', NULL), FIELD("hdr_timestamp", U64, 'R', NULL), FIELD("hdr_length", U8, 'R', NULL), FIELD("hdr_maint_op_class", U8, 'R', NULL), FIELD("hdr_maint_op_sub_class", U8, 'R', NULL), FIELD("hdr_ld_id", U16, 'H', NULL), FIELD("hdr_head_id", U8, 'H', NULL), FIELD("data", ANY, 'w', NULL), FIELD("uuid", ANY, '?', NULL)};
static const char *const forms_96[] = {"=memdev=%s00 host=%s01 log=%R02 hdr_uuid=%w03 serial=%R04 hdr_flags=%R05 hdr_handle=%H06 hdr_related_handle=%H07 hdr_timestamp=%R08 hdr_length=%R09 hdr_maint_op_class=%R10 hdr_maint_op_sub_class=%R11 hdr_ld_id=%H12 hdr_head_id=%H13 data=%w14", " memdev=%s00 host=%s01 serial=%D04 log=%w02 : time=%D08 uuid=%?15 len=%d09 flags='%w05' handle=%x06 related_handle=%x07 maint_op_class=%d10 maint_op_sub_class=%d11 ld_id=%x12 head_id=%x13 : %w14", "=memdev=%s00 host=%s01 log=%R02 hdr_uuid=%w03 serial=%R04 hdr_flags=%R05 hdr_handle=%H06 hdr_related_handle=%H07 hdr_timestamp=%R08 hdr_length=%R09 hdr_maint_op_class=%R10 data=%w14", " memdev=%s00 host=%s01 serial=%D04 log=%w02 : time=%D08 uuid=%?15 len=%d09 flags='%w05' handle=%x06 related_handle=%x07 maint_op_class=%d10 : %w14", NULL};
static const struct ks_label labels_24[] = {VALUE(0x8, "Power Management Fault"), VALUE(0x7, "Memory Media FRU Error"), VALUE(0x6, "Unrecoverable Internal Sideband Bus Error"), VALUE(0x5, "LSA Error"), VALUE(0x4, "Data Path Error"), VALUE(0x3, "Temperature Change"), VALUE(0x2, "Life Used Change"), VALUE(0x1, "Media Status Change"), VALUE(0x0, "Health Status Change"), {0}};
static const struct ks_label labels_25[] = {FLAG(0x1, "MAINTENANCE_NEEDED"), FLAG(0x2, "PERFORMANCE_DEGRADED"), FLAG(0x4, "REPLACEMENT_NEEDED"), FLAG(0x8, "MEM_CAPACITY_DEGRADED"), {0}};
static const struct ks_label labels_26[] = {VALUE(0x9, "All Data Loss Imminent"), VALUE(0x8, "All Data loss in the Event of Shutdown"), VALUE(0x7, "All Data Loss in Event of Power Loss"), VALUE(0x6, "Write Persistency Loss Imminent"), VALUE(0x5, "Write Persistency Loss in Event of Shutdown"), VALUE(0x4, "Write Persistency Loss in the Event of Power Loss"), VALUE(0x3, "All Data Lost"), VALUE(0x2, "Write Persistency Lost"), VALUE(0x1, "Not Ready"), VALUE(0x0, "Normal"), {0}};
static const struct ks_label labels_27[] = {VALUE(0x3, "Unsupported Memory Media FRU"), VALUE(0x2, "Unsupported Config Data"), VALUE(0x1, "Invalid Config Data"), VALUE(0x0, "Not Reported"), {0}};
static const struct ks_label labels_28[] = {FLAG(0x1, "COMPONENT"), FLAG(0x2, "COMPONENT PLDM FORMAT"), {0}};
static const struct text_known_field fields_96[] = {FIELD("memdev", TEXT, 's', NULL), FIELD("host", TEXT, 's', NULL), FIELD("log", S32, 'w', NULL), FIELD("hdr_uuid", ANY, '?', NULL), FIELD("serial", U64, 'R', NULL), FIELD("hdr_flags", U32, 'w', NULL), FIELD("hdr_handle", U16, 'H', NULL), FIELD("hdr_related_handle", U16, 'H', NULL), FIELD("hdr_timestamp", U64, 'R', NULL), FIELD("hdr_length", U8, 'R', NULL), FIELD("hdr_maint_op_class", U8, 'R', NULL), FIELD("hdr_maint_op_sub_class", U8, 'R', NULL), FIELD("hdr_ld_id", U16, 'H', NULL), FIELD("hdr_head_id", U8, 'H', NULL), FIELD("event_type", U8, 'l', labels_24), FIELD("health_status", U8, 'l', labels_25), FIELD("media_status", U8, 'l', labels_26), FIELD("life_used", U8, 'R', NULL), FIELD("dirty_shutdown_cnt", U32, 'R', NULL), FIELD("cor_vol_err_cnt", U32, 'R', NULL), FIELD("cor_per_err_cnt", U32, 'R', NULL), FIELD("device_temp", S16, 'R', NULL), FIELD("add_status", U8, 'R', NULL), FIELD("event_sub_type", U8, 'l', labels_27), FIELD("comp_id", ANY, 'w', NULL), FIELD("validity_flags", U16, 'l', labels_28), FIELD("uuid", ANY, '?', NULL), FIELD("as_life_used", ANY, '?', NULL), FIELD("as_dev_temp", ANY, '?', NULL), FIELD("as_cor_vol_err_cnt", ANY, '?', NULL), FIELD("as_cor_per_err_cnt", ANY, '?', NULL), FIELD("pldm_entity_id", ANY, '?', NULL), FIELD("pldm_resource_id", ANY, '?', NULL)};
static const char *const forms_97[] = {" memdev=%s00 host=%s01 serial=%D04 log=%w02 : time=%D08 uuid=%?26 len=%d09 flags='%w05' handle=%x06 related_handle=%x07 maint_op_class=%d10 maint_op_sub_class=%d11 ld_id=%x12 head_id=%x13 : event_type='%l14' event_sub_type='%l23' health_status='%l15' media_status='%l16' as_life_used=%?27 as_dev_temp=%?28 as_cor_vol_err_cnt=%?29 as_cor_per_err_cnt=%?30 life_used=%d17 device_temp=%d21 dirty_shutdown_cnt=%d18 cor_vol_err_cnt=%d19 cor_per_err_cnt=%d20 validity_flags='%l25' comp_id=%w24 comp_id_pldm_valid_flags='%*--' pldm_entity_id=%?31 pldm_resource_id=%?32", "=memdev=%s00 host=%s01 log=%R02 hdr_uuid=%w03 serial=%R04 hdr_flags=%R05 hdr_handle=%H06 hdr_related_handle=%H07 hdr_timestamp=%R08 hdr_length=%R09 hdr_maint_op_class=%R10 hdr_maint_op_sub_class=%R11 hdr_ld_id=%H12 hdr_head_id=%H13 event_type=%R14 health_status=%R15 media_status=%R16 life_used=%R17 dirty_shutdown_cnt=%R18 cor_vol_err_cnt=%R19 cor_per_err_cnt=%R20 device_temp=%R21 add_status=%R22 event_sub_type=%R23 comp_id=%w24 validity_flags=%R25", " memdev=%s00 host=%s01 serial=%D04 log=%w02 : time=%D08 uuid=%?26 len=%d09 flags='%w05' handle=%x06 related_handle=%x07 maint_op_class=%d10 : event_type='%l14' health_status='%l15' media_status='%l16' as_life_used=%?27 as_dev_temp=%?28 as_cor_vol_err_cnt=%?29 as_cor_per_err_cnt=%?30 life_used=%d17 device_temp=%d21 dirty_shutdown_cnt=%d18 cor_vol_err_cnt=%d19 cor_per_err_cnt=%d20", "=memdev=%s00 host=%s01 log=%R02 hdr_uuid=%w03 serial=%R04 hdr_flags=%R05 hdr_handle=%H06 hdr_related_handle=%H07 hdr_timestamp=%R08 hdr_length=%R09 hdr_maint_op_class=%R10 event_type=%R14 health_status=%R15 media_status=%R16 life_used=%R17 dirty_shutdown_cnt=%R18 cor_vol_err_cnt=%R19 cor_per_err_cnt=%R20 device_temp=%R21 add_status=%R22", NULL};
static const struct ks_label labels_29[] = {FLAG(0x1, "Query Resources"), FLAG(0x2, "Hard Sparing"), FLAG(0x4, "Device Initiated Sparing"), {0}};
static const struct ks_label labels_30[] = {FLAG(0x1, "CHANNEL"), FLAG(0x2, "RANK"), FLAG(0x4, "NIBBLE"), FLAG(0x8, "BANK GROUP"), FLAG(0x10, "BANK"), FLAG(0x20, "ROW"), FLAG(0x40, "COLUMN"), FLAG(0x80, "COMPONENT ID"), FLAG(0x100, "COMPONENT ID PLDM FORMAT"), FLAG(0x200, "SUB CHANNEL"), {0}};
static const struct text_known_field fields_97[] = {FIELD("memdev", TEXT, 's', NULL), FIELD("host", TEXT, 's', NULL), FIELD("log", S32, 'w', NULL), FIELD("hdr_uuid", ANY, '?', NULL), FIELD("serial", U64, 'R', NULL), FIELD("hdr_flags", U32, 'w', NULL), FIELD("hdr_handle", U16, 'H', NULL), FIELD("hdr_related_handle", U16, 'H', NULL), FIELD("hdr_timestamp", U64, 'R', NULL), FIELD("hdr_length", U8, 'R', NULL), FIELD("hdr_maint_op_class", U8, 'R', NULL), FIELD("hdr_maint_op_sub_class", U8, 'R', NULL), FIELD("hdr_ld_id", U16, 'H', NULL), FIELD("hdr_head_id", U8, 'H', NULL), FIELD("flags", U8, 'l', labels_29), FIELD("result", U8, 'R', NULL), FIELD("validity_flags", U16, 'l', labels_30), FIELD("res_avail", U16, 'R', NULL), FIELD("channel", U8, 'R', NULL), FIELD("rank", U8, 'R', NULL), FIELD("nibble_mask", U32, 'H', NULL), FIELD("bank_group", U8, 'R', NULL), FIELD("bank", U8, 'R', NULL), FIELD("row", U32, 'R', NULL), FIELD("column", U16, 'R', NULL), FIELD("sub_channel", U8, 'R', NULL), FIELD("comp_id", ANY, 'w', NULL), FIELD("uuid", ANY, '?', NULL), FIELD("pldm_entity_id", ANY, '?', NULL), FIELD("pldm_resource_id", ANY, '?', NULL)};
static const char *const forms_98[] = {" memdev=%s00 host=%s01 serial=%D04 log=%w02 : time=%D08 uuid=%?27 len=%d09 flags='%w05' handle=%x06 related_handle=%x07 maint_op_class=%d10 maint_op_sub_class=%d11 ld_id=%x12 head_id=%x13 : flags='%l14' result=%d15 validity_flags='%l16' spare resource avail=%d17 channel=%d18 rank=%d19 nibble_mask=%x20 bank_group=%d21 bank=%d22 row=%d23 column=%d24 sub_channel=%d25 comp_id=%w26 comp_id_pldm_valid_flags='%*--' pldm_entity_id=%?28 pldm_resource_id=%?29", "=memdev=%s00 host=%s01 log=%R02 hdr_uuid=%w03 serial=%R04 hdr_flags=%R05 hdr_handle=%H06 hdr_related_handle=%H07 hdr_timestamp=%R08 hdr_length=%R09 hdr_maint_op_class=%R10 hdr_maint_op_sub_class=%R11 hdr_ld_id=%H12 hdr_head_id=%H13 flags=%R14 result=%R15 validity_flags=%R16 res_avail=%R17 channel=%R18 rank=%R19 nibble_mask=%H20 bank_group=%R21 bank=%R22 row=%R23 column=%R24 sub_channel=%R25 comp_id=%w26", NULL};
static const struct text_known_field fields_98[] = {FIELD("memdev", TEXT, 's', NULL), FIELD("host", TEXT, 's', NULL), FIELD("log", S32, 'w', NULL), FIELD("serial", U64, 'R', NULL), FIELD("first_ts", U64, 'R', NULL), FIELD("last_ts", U64, 'R', NULL), FIELD("count", U16, 'R', NULL)};
static const char *const forms_99[] = {"=memdev=%s00 host=%s01 log=%R02 serial=%R03 first_ts=%R04 last_ts=%R05 count=%R06", " memdev=%s00 host=%s01 serial=%D03: log=%w02 : %d06 records from %D04 to %D05", NULL};
static const struct ks_label labels_31[] = {FLAG(0x1, "More"), FLAG(0x2, "Overflow"), FLAG(0x4, "Scanning"), {0}};
static const struct text_known_field fields_99[] = {FIELD("memdev", TEXT, 's', NULL), FIELD("host", TEXT, 's', NULL), FIELD("serial", U64, 'R', NULL), FIELD("trace_type", U8, 'w', NULL), FIELD("region", TEXT, 's', NULL), FIELD("overflow_ts", U64, 'R', NULL), FIELD("hpa", U64, 'R', NULL), FIELD("hpa_alias0", U64, 'R', NULL), FIELD("dpa", U64, 'R', NULL), FIELD("dpa_length", U32, 'R', NULL), FIELD("uuid", TEXT, 's', NULL), FIELD("source", U8, 'w', NULL), FIELD("flags", U8, 'l', labels_31), FIELD("region_uuid", ANY, '?', NULL)};
static const char *const forms_100[] = {" memdev=%s00 host=%s01 serial=%D02 trace_type=%w03 region=%s04 region_uuid=%?13 hpa=0x%X06 hpa_alias0=0x%X07 dpa=0x%X08 dpa_length=0x%x09 source=%w11 flags=%l12 overflow_time=%D05", " memdev=%s00 host=%s01 serial=%D02 trace_type=%w03 region=%s04 region_uuid=%?13 hpa=0x%X06 dpa=0x%X08 dpa_length=0x%x09 source=%w11 flags=%l12 overflow_time=%D05", "=memdev=%s00 host=%s01 serial=%R02 trace_type=%R03 region=%s04 overflow_ts=%R05 hpa=%R06 hpa_alias0=%R07 dpa=%R08 dpa_length=%R09 uuid=%s10 source=%R11 flags=%R12", "=memdev=%s00 host=%s01 serial=%R02 trace_type=%R03 region=%s04 overflow_ts=%R05 hpa=%R06 dpa=%R08 dpa_length=%R09 uuid=%s10 source=%R11 flags=%R12", NULL};
static const struct text_known_field fields_100[] = {FIELD("device", TEXT, 's', NULL), FIELD("host", TEXT, 's', NULL), FIELD("status", U32, 'w', NULL)};
static const char *const forms_101[] = {" device=%s00 host=%s01 status='%w02'", "=device=%s00 host=%s01 status=%R02", NULL};
static const struct text_known_field fields_101[] = {FIELD("device", TEXT, 's', NULL), FIELD("host", TEXT, 's', NULL), FIELD("status", U32, 'w', NULL), FIELD("first_error", U32, 'w', NULL), FIELD("header_log", ANY, '?', NULL)};
static const char *const forms_102[] = {"=device=%s00 host=%s01 status=%R02 first_error=%R03 header_log=%w04", " device=%s00 host=%s01 status: '%w02' first_error: '%w03'", NULL};
static const struct text_known_field fields_102[] = {FIELD("target_id", U64, 'R', NULL), FIELD("nr_regions", U32, 'R', NULL), FIELD("start", U64, 'R', NULL), FIELD("end", U64, 'R', NULL), FIELD("nr_accesses", U32, 'R', NULL), FIELD("age", U32, 'R', NULL)};
static const char *const forms_103[] = {"=target_id=%R00 nr_regions=%R01 start=%R02 end=%R03 nr_accesses=%R04 age=%R05", " target_id=%D00 nr_regions=%d01 %D02-%D03: %d04 %d05", NULL};
static const struct text_known_field fields_103[] = {FIELD("sample_us", U64, 'R', NULL)};
static const char *const forms_104[] = {" sample_us=%D00", "=sample_us=%R00", NULL};
static const struct text_known_field fields_104[] = {FIELD("target_id", U64, 'R', NULL), FIELD("start", U64, 'R', NULL), FIELD("end", U64, 'R', NULL), FIELD("nr_regions", U32, 'R', NULL), FIELD("nr_accesses", U32, 'R', NULL), FIELD("age", U32, 'R', NULL), FIELD("probe_hits", ANY, 'w', NULL)};
static const char *const forms_105[] = {"=target_id=%R00 start=%R01 end=%R02 nr_regions=%R03 nr_accesses=%R04 age=%R05 probe_hits=%w06", " target_id=%D00 nr_regions=%d03 %D01-%D02: %d04 %d05 probe_hits=%w06", NULL};
static const struct text_known_field fields_105[] = {FIELD("context_idx", U32, 'R', NULL), FIELD("scheme_idx", U32, 'R', NULL), FIELD("target_idx", U64, 'R', NULL), FIELD("start", U64, 'R', NULL), FIELD("end", U64, 'R', NULL), FIELD("nr_accesses", U32, 'R', NULL), FIELD("age", U32, 'R', NULL), FIELD("nr_regions", U32, 'R', NULL)};
static const char *const forms_106[] = {"=context_idx=%R00 scheme_idx=%R01 target_idx=%R02 start=%R03 end=%R04 nr_accesses=%R05 age=%R06 nr_regions=%R07", " ctx_idx=%d00 scheme_idx=%d01 target_idx=%D02 nr_regions=%d07 %D03-%D04: %d05 %d06", NULL};
static const struct text_known_field fields_106[] = {FIELD("context_idx", U32, 'R', NULL), FIELD("scheme_idx", U32, 'R', NULL), FIELD("esz", U64, 'R', NULL)};
static const char *const forms_107[] = {"=context_idx=%R00 scheme_idx=%R01 esz=%R02", " ctx_idx=%d00 scheme_idx=%d01 esz=%D02", NULL};
static const struct text_known_field fields_107[] = {FIELD("context_idx", U32, 'R', NULL), FIELD("scheme_idx", U32, 'R', NULL), FIELD("nr_tried", U64, 'R', NULL), FIELD("sz_tried", U64, 'R', NULL), FIELD("nr_applied", U64, 'R', NULL), FIELD("sz_applied", U64, 'R', NULL), FIELD("sz_ops_filter_passed", U64, 'R', NULL), FIELD("qt_exceeds", U64, 'R', NULL), FIELD("nr_snapshots", U64, 'R', NULL)};
static const char *const forms_108[] = {"=context_idx=%R00 scheme_idx=%R01 nr_tried=%R02 sz_tried=%R03 nr_applied=%R04 sz_applied=%R05 sz_ops_filter_passed=%R06 qt_exceeds=%R07 nr_snapshots=%R08", " ctx_idx=%d00 scheme_idx=%d01 nr_tried=%D02 sz_tried=%D03 nr_applied=%D04 sz_applied=%D05 sz_ops_filter_passed=%D06 qt_exceeds=%D07 nr_snapshots=%D08", NULL};
static const struct text_known_field fields_108[] = {FIELD("ino", U64, 'H', NULL), FIELD("vm_flags", U64, 'w', NULL), FIELD("address", U64, 'H', NULL), FIELD("radix_entry", ADDRESS, 'H', NULL), FIELD("dev", U32, 'v', NULL), FIELD("write", S32, 'w', NULL)};
static const char *const forms_109[] = {"=ino=%R00 vm_flags=%R01 address=%R02 radix_entry=%R03 dev=%R04 write=%R05", " dev %v04 ino %X00 %w01 %w05 address %X02 radix_entry %X03", NULL};
static const struct ks_label labels_32[] = {FLAG(0x1, "WRITE"), FLAG(0x2, "MKWRITE"), FLAG(0x4, "ALLOW_RETRY"), FLAG(0x8, "RETRY_NOWAIT"), FLAG(0x10, "KILLABLE"), FLAG(0x20, "TRIED"), FLAG(0x40, "USER"), FLAG(0x80, "REMOTE"), FLAG(0x100, "INSTRUCTION"), FLAG(0x200, "INTERRUPTIBLE"), {0}};
static const struct text_known_field fields_109[] = {FIELD("ino", U64, 'H', NULL), FIELD("vm_flags", U64, 'w', NULL), FIELD("address", U64, 'H', NULL), FIELD("pgoff", U64, 'H', NULL), FIELD("dev", U32, 'v', NULL), FIELD("flags", U32, 'l', labels_32), FIELD("result", S32, 'w', NULL)};
static const char *const forms_110[] = {"=ino=%R00 vm_flags=%R01 address=%R02 pgoff=%R03 dev=%R04 flags=%R05 result=%R06", " dev %v04 ino %X00 %w01 %l05 address %X02 pgoff %X03 %w06", NULL};
static const struct text_known_field fields_110[] = {FIELD("ino", U64, 'H', NULL), FIELD("vm_start", U64, 'H', NULL), FIELD("vm_end", U64, 'H', NULL), FIELD("vm_flags", U64, 'w', NULL), FIELD("address", U64, 'H', NULL), FIELD("pgoff", U64, 'H', NULL), FIELD("max_pgoff", U64, 'H', NULL), FIELD("dev", U32, 'v', NULL), FIELD("flags", U32, 'l', labels_32), FIELD("result", S32, 'w', NULL)};
static const char *const forms_111[] = {"=ino=%R00 vm_start=%R01 vm_end=%R02 vm_flags=%R03 address=%R04 pgoff=%R05 max_pgoff=%R06 dev=%R07 flags=%R08 result=%R09", " dev %v07 ino %X00 %w03 %l08 address %X04 vm_start %X01 vm_end %X02 pgoff %X05 max_pgoff %X06 %w09", NULL};
static const struct text_known_field fields_111[] = {FIELD("ino", U64, 'H', NULL), FIELD("vm_flags", U64, 'w', NULL), FIELD("address", U64, 'H', NULL), FIELD("length", S64, 'H', NULL), FIELD("pfn_val", U64, 'w', NULL), FIELD("radix_entry", ADDRESS, 'H', NULL), FIELD("dev", U32, 'v', NULL), FIELD("write", S32, 'w', NULL)};
static const char *const forms_112[] = {"=ino=%R00 vm_flags=%R01 address=%R02 length=%R03 pfn_val=%R04 radix_entry=%R05 dev=%R06 write=%R07", " dev %v06 ino %X00 %w01 %w07 address %X02 length %X03 pfn %X-- %w04 radix_entry %X05", NULL};
static const struct text_known_field fields_112[] = {FIELD("ino", U64, 'H', NULL), FIELD("vm_flags", U64, 'w', NULL), FIELD("address", U64, 'H', NULL), FIELD("zero_folio", ADDRESS, 'p', NULL), FIELD("zero_page", ADDRESS, 'p', NULL), FIELD("radix_entry", ADDRESS, 'H', NULL), FIELD("dev", U32, 'v', NULL)};
static const char *const forms_113[] = {"=ino=%R00 vm_flags=%R01 address=%R02 zero_folio=%R03 radix_entry=%R05 dev=%R06", "=ino=%R00 vm_flags=%R01 address=%R02 zero_page=%R04 radix_entry=%R05 dev=%R06", " dev %v06 ino %X00 %w01 address %X02 zero_folio %p03 radix_entry %X05", " dev %v06 ino %X00 %w01 address %X02 zero_page %p04 radix_entry %X05", NULL};
static const struct text_known_field fields_113[] = {FIELD("ino", U64, 'H', NULL), FIELD("pgoff", U64, 'H', NULL), FIELD("pglen", U64, 'H', NULL), FIELD("dev", U32, 'v', NULL)};
static const char *const forms_114[] = {" dev %v03 ino %X00 pgoff %X01 pglen %X02", "=ino=%R00 pgoff=%R01 pglen=%R02 dev=%R03", NULL};
static const struct text_known_field fields_114[] = {FIELD("ino", U64, 'H', NULL), FIELD("start_index", U64, 'H', NULL), FIELD("end_index", U64, 'H', NULL), FIELD("dev", U32, 'v', NULL)};
static const char *const forms_115[] = {"=ino=%R00 start_index=%R01 end_index=%R02 dev=%R03", " dev %v03 ino %X00 pgoff %X01-%X02", NULL};
static const struct text_known_field fields_115[] = {FIELD("name", TEXT, 's', NULL), FIELD("type", U32, 'w', NULL), FIELD("new_value", S32, 'R', NULL)};
static const char *const forms_116[] = {" device=%s00 type=%w01 new_value=%d02", "=name=%s00 type=%R01 new_value=%R02", NULL};
static const struct text_known_field fields_116[] = {FIELD("dev_name", TEXT, 'w', NULL), FIELD("freq", U64, 'R', NULL), FIELD("prev_freq", U64, 'R', NULL), FIELD("busy_time", U64, 'R', NULL), FIELD("total_time", U64, 'R', NULL), FIELD("load", ANY, 'R', NULL)};
static const char *const forms_117[] = {"=dev_name=%s00 freq=%R01 prev_freq=%R02 busy_time=%R03 total_time=%R04", " dev_name=%w00 freq=%D01%_--prev_freq=%D02%_--load=%D05%_--", NULL};
static const struct text_known_field fields_117[] = {FIELD("freq", U64, 'R', NULL), FIELD("busy_time", U64, 'R', NULL), FIELD("total_time", U64, 'R', NULL), FIELD("polling_ms", U32, 'R', NULL), FIELD("dev_name", TEXT, 'w', NULL), FIELD("load", ANY, 'R', NULL)};
static const char *const forms_118[] = {"=freq=%R00 busy_time=%R01 total_time=%R02 polling_ms=%R03 dev_name=%s04", " dev_name=%s04 freq=%D00 polling_ms=%d03 load=%D05", " dev_name=%w04 freq=%D00%_--polling_ms=%d03%_--load=%D05%_--", NULL};
static const struct text_known_field fields_118[] = {FIELD("device", TEXT, 's', NULL), FIELD("driver", TEXT, 's', NULL), FIELD("error", S32, 'R', NULL)};
static const char *const forms_119[] = {"=device=%s00 driver=%s01 error=%R02", " %s01 %s00, err=%d02", NULL};
static const struct ks_label labels_33[] = {VALUE(0x800, "poweroff"), VALUE(0x80, "recover"), VALUE(0x40, "restore"), VALUE(0x20, "thaw"), VALUE(0x4, "hibernate"), VALUE(0x8, "quiesce"), VALUE(0x1, "freeze"), VALUE(0x10, "resume"), VALUE(0x2, "suspend"), {0}};
static const struct text_known_field fields_119[] = {FIELD("device", TEXT, 's', NULL), FIELD("driver", TEXT, 's', NULL), FIELD("parent", TEXT, 's', NULL), FIELD("pm_ops", TEXT, 's', NULL), FIELD("event", S32, 'l', labels_33)};
static const char *const forms_120[] = {"=device=%s00 driver=%s01 parent=%s02 pm_ops=%s03 event=%R04", " %s01 %s00, parent: %s02, %s03[%l04]", NULL};
static const struct text_known_field fields_120[] = {FIELD("bus_name", TEXT, 's', NULL), FIELD("dev_name", TEXT, 's', NULL), FIELD("driver_name", TEXT, 's', NULL), FIELD("reporter_name", TEXT, 's', NULL), FIELD("health_state", BOOL, 'R', NULL), FIELD("time_since_last_recover", U64, 'R', NULL)};
static const char *const forms_121[] = {" bus_name=%s00 dev_name=%s01 driver_name=%s02 reporter_name=%s03: health_state=%d04 time_since_last_recover=%D05 recover aborted", "=bus_name=%s00 dev_name=%s01 driver_name=%s02 reporter_name=%s03 health_state=%R04 time_since_last_recover=%R05", NULL};
static const struct text_known_field fields_121[] = {FIELD("bus_name", TEXT, 's', NULL), FIELD("dev_name", TEXT, 's', NULL), FIELD("driver_name", TEXT, 's', NULL), FIELD("reporter_name", TEXT, 's', NULL), FIELD("msg", TEXT, 's', NULL)};
static const char *const forms_122[] = {"=bus_name=%s00 dev_name=%s01 driver_name=%s02 reporter_name=%s03 msg=%s04", " bus_name=%s00 dev_name=%s01 driver_name=%s02 reporter_name=%s03: %s04", NULL};
static const struct text_known_field fields_122[] = {FIELD("bus_name", TEXT, 's', NULL), FIELD("dev_name", TEXT, 's', NULL), FIELD("driver_name", TEXT, 's', NULL), FIELD("reporter_name", TEXT, 's', NULL), FIELD("new_state", U8, 'R', NULL)};
static const char *const forms_123[] = {" bus_name=%s00 dev_name=%s01 driver_name=%s02 reporter_name=%s03: new_state=%d04", "=bus_name=%s00 dev_name=%s01 driver_name=%s02 reporter_name=%s03 new_state=%R04", NULL};
static const struct text_known_field fields_123[] = {FIELD("bus_name", TEXT, 's', NULL), FIELD("dev_name", TEXT, 's', NULL), FIELD("driver_name", TEXT, 's', NULL), FIELD("err", S32, 'R', NULL), FIELD("msg", TEXT, 's', NULL)};
static const char *const forms_124[] = {"=bus_name=%s00 dev_name=%s01 driver_name=%s02 err=%R03 msg=%s04", " bus_name=%s00 dev_name=%s01 driver_name=%s02 err=%d03 %s04", NULL};
static const struct text_known_field fields_124[] = {FIELD("bus_name", TEXT, 's', NULL), FIELD("dev_name", TEXT, 's', NULL), FIELD("driver_name", TEXT, 's', NULL), FIELD("incoming", BOOL, 'R', NULL), FIELD("type", U64, 'R', NULL), FIELD("buf", ANY, 'w', NULL), FIELD("len", U64, 'R', NULL)};
static const char *const forms_125[] = {" bus_name=%s00 dev_name=%s01 driver_name=%s02 incoming=%d03 type=%D04 buf=0x[%w05] len=%D06", "=bus_name=%s00 dev_name=%s01 driver_name=%s02 incoming=%R03 type=%R04 buf=%w05 len=%R06", NULL};
static const struct text_known_field fields_125[] = {FIELD("bus_name", TEXT, 's', NULL), FIELD("dev_name", TEXT, 's', NULL), FIELD("driver_name", TEXT, 's', NULL), FIELD("trap_name", TEXT, 's', NULL), FIELD("trap_group_name", TEXT, 's', NULL), FIELD("input_dev_name", TEXT, 's', NULL)};
static const char *const forms_126[] = {" bus_name=%s00 dev_name=%s01 driver_name=%s02 trap_name=%s03 trap_group_name=%s04 input_dev_name=%s05", "=bus_name=%s00 dev_name=%s01 driver_name=%s02 trap_name=%s03 trap_group_name=%s04 input_dev_name=%s05", NULL};
static const struct text_known_field fields_126[] = {FIELD("devname", TEXT, 's', NULL), FIELD("dev", ADDRESS, 'R', NULL), FIELD("op", ADDRESS, 'w', NULL), FIELD("node", ADDRESS, 'p', NULL), FIELD("name", TEXT, 's', NULL), FIELD("size", U64, 'R', NULL)};
static const char *const forms_127[] = {"=devname=%s00 dev=%R01 op=%?02 node=%R03 name=%w04 size=%R05", " %s00 %w02 %p03 %s04 (%D05 bytes)", NULL};
static const struct ks_label labels_34[] = {VALUE(0x0, "none"), FLAG(0x1c24ca, "GFP_TRANSHUGE"), FLAG(0x1c20ca, "GFP_TRANSHUGE_LIGHT"), FLAG(0x100cca, "GFP_HIGHUSER_MOVABLE"), FLAG(0x100cc2, "GFP_HIGHUSER"), FLAG(0x100cc0, "GFP_USER"), FLAG(0x400cc0, "GFP_KERNEL_ACCOUNT"), FLAG(0xcc0, "GFP_KERNEL"), FLAG(0xc40, "GFP_NOFS"), FLAG(0x820, "GFP_ATOMIC"), FLAG(0xc00, "GFP_NOIO"), FLAG(0x2800, "GFP_NOWAIT"), FLAG(0x1, "GFP_DMA"), FLAG(0x2, "__GFP_HIGHMEM"), FLAG(0x4, "GFP_DMA32"), FLAG(0x20, "__GFP_HIGH"), FLAG(0x40, "__GFP_IO"), FLAG(0x80, "__GFP_FS"), FLAG(0x2000, "__GFP_NOWARN"), FLAG(0x4000, "__GFP_RETRY_MAYFAIL"), FLAG(0x8000, "__GFP_NOFAIL"), FLAG(0x10000, "__GFP_NORETRY"), FLAG(0x40000, "__GFP_COMP"), FLAG(0x100, "__GFP_ZERO"), FLAG(0x80000, "__GFP_NOMEMALLOC"), FLAG(0x20000, "__GFP_MEMALLOC"), FLAG(0x100000, "__GFP_HARDWALL"), FLAG(0x200000, "__GFP_THISNODE"), FLAG(0x10, "__GFP_RECLAIMABLE"), FLAG(0x8, "__GFP_MOVABLE"), FLAG(0x400000, "__GFP_ACCOUNT"), FLAG(0x1000, "__GFP_WRITE"), FORMER(0xc00, "__GFP_RECLAIM"), FLAG(0x400, "__GFP_DIRECT_RECLAIM"), FLAG(0x800, "__GFP_KSWAPD_RECLAIM"), FLAG(0x800000, "__GFP_ZEROTAGS"), FORMER(0x1, "__GFP_DMA"), FORMER(0x4, "__GFP_DMA32"), FLAG(0x1000000, "__GFP_NO_OBJ_EXT"), {0}};
static const struct ks_label labels_35[] = {VALUE(0x3, "NONE"), VALUE(0x2, "FROM_DEVICE"), VALUE(0x1, "TO_DEVICE"), VALUE(0x0, "BIDIRECTIONAL"), {0}};
static const struct ks_label labels_36[] = {FLAG(0x2, "WEAK_ORDERING"), FLAG(0x4, "WRITE_COMBINE"), FLAG(0x10, "NO_KERNEL_MAPPING"), FLAG(0x20, "SKIP_CPU_SYNC"), FLAG(0x40, "FORCE_CONTIGUOUS"), FLAG(0x80, "ALLOC_SINGLE_PAGES"), FLAG(0x100, "NO_WARN"), FLAG(0x200, "PRIVILEGED"), FLAG(0x400, "MMIO"), FLAG(0x800, "CACHELINES_OVERLAP"), FLAG(0x1000, "REQUIRE_COHERENT"), FLAG(0x2000, "CC_SHARED"), {0}};
static const struct text_known_field fields_127[] = {FIELD("device", TEXT, 's', NULL), FIELD("virt_addr", ADDRESS, 'p', NULL), FIELD("dma_addr", U64, 'H', NULL), FIELD("size", U64, 'R', NULL), FIELD("flags", U32, 'l', labels_34), FIELD("dir", U32, 'l', labels_35), FIELD("attrs", U64, 'l', labels_36)};
static const char *const forms_128[] = {"=device=%s00 virt_addr=%R01 dma_addr=%H02 size=%R03 flags=%R04 dir=%R05 attrs=%R06", " %s00 dir=%l05 dma_addr=%X02 size=%D03 virt_addr=%p01 flags=%l04 attrs=%l06", NULL};
static const struct text_known_field fields_128[] = {FIELD("device", TEXT, 's', NULL), FIELD("phys_addrs", ANY, 'w', NULL), FIELD("dma_addr", U64, 'H', NULL), FIELD("size", U64, 'R', NULL), FIELD("dir", U32, 'l', labels_35), FIELD("flags", U32, 'l', labels_34), FIELD("attrs", U64, 'l', labels_36)};
static const char *const forms_129[] = {"=device=%s00 phys_addrs=%w01 dma_addr=%H02 size=%R03 dir=%R04 flags=%R05 attrs=%R06", " %s00 dir=%l04 dma_addr=%X02 size=%D03 phys_addrs=%w01 flags=%l05 attrs=%l06", NULL};
static const struct text_known_field fields_129[] = {FIELD("dev_name", TEXT, 's', NULL), FIELD("exp_name", TEXT, 's', NULL), FIELD("size", U64, 'R', NULL), FIELD("ino", U64, 'R', NULL), FIELD("attach", ADDRESS, 'p', NULL), FIELD("is_dynamic", BOOL, 'R', NULL)};
static const char *const forms_130[] = {" exp_name=%s01 size=%D02 ino=%D03 attachment:%p04 is_dynamic=%d05 dev_name=%s00", "=dev_name=%s00 exp_name=%s01 size=%R02 ino=%R03 attach=%R04 is_dynamic=%R05", NULL};
static const struct text_known_field fields_130[] = {FIELD("exp_name", TEXT, 's', NULL), FIELD("size", U64, 'R', NULL), FIELD("ino", U64, 'R', NULL)};
static const char *const forms_131[] = {" exp_name=%s00 size=%D01 ino=%D02", "=exp_name=%s00 size=%R01 ino=%R02", NULL};
static const struct text_known_field fields_131[] = {FIELD("exp_name", TEXT, 's', NULL), FIELD("size", U64, 'R', NULL), FIELD("ino", U64, 'R', NULL), FIELD("fd", S32, 'R', NULL)};
static const char *const forms_132[] = {" exp_name=%s00 size=%D01 ino=%D02 fd=%d03", "=exp_name=%s00 size=%R01 ino=%R02 fd=%R03", NULL};
static const struct text_known_field fields_132[] = {FIELD("driver", TEXT, 's', NULL), FIELD("timeline", TEXT, 's', NULL), FIELD("context", U32, 'R', NULL), FIELD("seqno", U32, 'R', NULL)};
static const char *const forms_133[] = {" driver=%s00 timeline=%s01 context=%d02 seqno=%d03", "=driver=%s00 timeline=%s01 context=%R02 seqno=%R03", NULL};
static const struct text_known_field fields_133[] = {FIELD("device", TEXT, 's', NULL), FIELD("virt_addr", ADDRESS, 'p', NULL), FIELD("dma_addr", U64, 'H', NULL), FIELD("size", U64, 'R', NULL), FIELD("dir", U32, 'l', labels_35), FIELD("attrs", U64, 'l', labels_36)};
static const char *const forms_134[] = {"=device=%s00 virt_addr=%R01 dma_addr=%H02 size=%R03 dir=%R04 attrs=%R05", " %s00 dir=%l04 dma_addr=%X02 size=%D03 virt_addr=%p01 attrs=%l05", NULL};
static const struct text_known_field fields_134[] = {FIELD("device", TEXT, 's', NULL), FIELD("phys_addrs", ANY, 'w', NULL), FIELD("dma_addr", U64, 'H', NULL), FIELD("size", U64, 'R', NULL), FIELD("dir", U32, 'l', labels_35)};
static const char *const forms_135[] = {"=device=%s00 phys_addrs=%w01 dma_addr=%H02 size=%R03 dir=%R04", " %s00 dir=%l04 dma_addr=%X02 size=%D03 phys_addrs=%w01", NULL};
static const struct ks_label labels_37[] = {FLAG(0x2, "WEAK_ORDERING"), FLAG(0x4, "WRITE_COMBINE"), FLAG(0x10, "NO_KERNEL_MAPPING"), FLAG(0x20, "SKIP_CPU_SYNC"), FLAG(0x40, "FORCE_CONTIGUOUS"), FLAG(0x80, "ALLOC_SINGLE_PAGES"), FLAG(0x100, "NO_WARN"), FLAG(0x200, "PRIVILEGED"), {0}};
static const struct text_known_field fields_135[] = {FIELD("device", TEXT, 's', NULL), FIELD("phys_addr", U64, 'H', NULL), FIELD("dma_addr", U64, 'H', NULL), FIELD("size", U64, 'R', NULL), FIELD("dir", U32, 'l', labels_35), FIELD("attrs", U64, 'l', labels_37)};
static const char *const forms_136[] = {"=device=%s00 phys_addr=%H01 dma_addr=%H02 size=%R03 dir=%R04 attrs=%R05", " %s00 dir=%l04 dma_addr=%X02 size=%D03 phys_addr=%X01 attrs=%l05", NULL};
static const struct text_known_field fields_136[] = {FIELD("device", TEXT, 's', NULL), FIELD("phys_addr", U64, 'H', NULL), FIELD("dma_addr", U64, 'H', NULL), FIELD("size", U64, 'R', NULL), FIELD("dir", U32, 'l', labels_35), FIELD("attrs", U64, 'l', labels_36)};
static const struct ks_label labels_38[] = {VALUE(0x1, " [TRUNCATED]"), VALUE(0x0, ""), {0}};
static const struct text_known_field fields_137[] = {FIELD("device", TEXT, 's', NULL), FIELD("full_nents", S32, 'R', NULL), FIELD("full_ents", S32, 'R', NULL), FIELD("truncated", BOOL, 'l', labels_38), FIELD("phys_addrs", ANY, 'w', NULL), FIELD("dma_addrs", ANY, 'w', NULL), FIELD("lengths", ANY, '?', NULL), FIELD("dir", U32, 'l', labels_35), FIELD("attrs", U64, 'l', labels_36), FIELD("nents", ANY, 'R', NULL), FIELD("ents", ANY, 'R', NULL), FIELD("sizes", ANY, '?', NULL)};
static const char *const forms_137[] = {"=device=%s00 full_nents=%R01 full_ents=%R02 truncated=%R03 phys_addrs=%w04 dma_addrs=%w05 lengths=%w06 dir=%R07 attrs=%R08", " %s00 dir=%l07 nents=%d09/%d01 ents=%d10/%d02%l03 dma_addrs=%w05 sizes=%?11 phys_addrs=%w04 attrs=%l08", NULL};
static const struct text_known_field fields_138[] = {FIELD("device", TEXT, 's', NULL), FIELD("phys_addrs", ANY, '?', NULL), FIELD("err", S32, 'R', NULL), FIELD("dir", U32, 'l', labels_35), FIELD("attrs", U64, 'l', labels_36), FIELD("dma_addrs", ANY, '?', NULL)};
static const char *const forms_138[] = {"=device=%s00 phys_addrs=%w01 err=%R02 dir=%R03 attrs=%R04", " %s00 dir=%l03 dma_addrs=%?05 err=%d02 attrs=%l04", NULL};
static const struct text_known_field fields_139[] = {FIELD("device", TEXT, 's', NULL), FIELD("dma_addrs", ANY, 'w', NULL), FIELD("lengths", ANY, '?', NULL), FIELD("dir", U32, 'l', labels_35), FIELD("sizes", ANY, '?', NULL)};
static const char *const forms_139[] = {"=device=%s00 dma_addrs=%w01 lengths=%w02 dir=%R03", " %s00 dir=%l03 dma_addrs=%w01 sizes=%?04", NULL};
static const struct text_known_field fields_140[] = {FIELD("device", TEXT, 's', NULL), FIELD("dma_addr", U64, 'H', NULL), FIELD("size", U64, 'R', NULL), FIELD("dir", U32, 'l', labels_35)};
static const char *const forms_140[] = {"=device=%s00 dma_addr=%H01 size=%R02 dir=%R03", " %s00 dir=%l03 dma_addr=%X01 size=%D02", NULL};
static const struct text_known_field fields_141[] = {FIELD("device", TEXT, 's', NULL), FIELD("addr", U64, 'H', NULL), FIELD("size", U64, 'R', NULL), FIELD("dir", U32, 'l', labels_35), FIELD("attrs", U64, 'l', labels_37)};
static const char *const forms_141[] = {"=device=%s00 addr=%H01 size=%R02 dir=%R03 attrs=%R04", " %s00 dir=%l03 dma_addr=%X01 size=%D02 attrs=%l04", NULL};
static const struct text_known_field fields_142[] = {FIELD("device", TEXT, 's', NULL), FIELD("addr", U64, 'H', NULL), FIELD("size", U64, 'R', NULL), FIELD("dir", U32, 'l', labels_35), FIELD("attrs", U64, 'l', labels_36)};
static const struct text_known_field fields_143[] = {FIELD("device", TEXT, 's', NULL), FIELD("addrs", ANY, '?', NULL), FIELD("dir", U32, 'l', labels_35), FIELD("attrs", U64, 'l', labels_36), FIELD("phys_addrs", ANY, '?', NULL)};
static const char *const forms_142[] = {"=device=%s00 addrs=%w01 dir=%R02 attrs=%R03", " %s00 dir=%l02 phys_addrs=%?04 attrs=%l03", NULL};
static const struct text_known_field fields_144[] = {FIELD("thrs", U16, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("last_reap", U64, 'R', NULL), FIELD("hist_head", U64, 'R', NULL), FIELD("now", U64, 'R', NULL), FIELD("hist", ANY, '?', NULL)};
static const char *const forms_143[] = {" thrs %d00  len %d01  last_reap %D02  hist_head %D03  now %D04  hist %X-- %X-- %X-- %X--", "=thrs=%R00 len=%R01 last_reap=%R02 hist_head=%R03 now=%R04 hist=%w05", NULL};
static const struct text_known_field fields_145[] = {FIELD("nr", S32, 'R', NULL)};
static const char *const forms_144[] = {" nr = %d00", "=nr=%R00", NULL};
static const struct ks_label labels_39[] = {VALUE(0x2, "warning"), VALUE(0x1, "kasan"), VALUE(0x0, "kfence"), {0}};
static const struct text_known_field fields_146[] = {FIELD("error_detector", U32, 'l', labels_39), FIELD("id", U64, 'H', NULL)};
static const char *const forms_145[] = {"=error_detector=%R00 id=%H01", " [%l00] %X01", NULL};
static const struct text_known_field fields_147[] = {FIELD("mm", ADDRESS, 'R', NULL), FIELD("mt", ADDRESS, 'p', NULL)};
static const char *const forms_146[] = {" mt_mod %p01, DESTROY", "=mm=%R00 mt=%R01", NULL};
static const struct text_known_field fields_148[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("data_blocks", U32, 'R', NULL)};
static const char *const forms_147[] = {" dev %v00 ino %D01 reserved_data_blocks %d02", "=dev=%R00 ino=%R01 data_blocks=%R02", "=ino=%R01 dev=%R00 data_blocks=%R02", NULL};
static const struct ks_label labels_40[] = {FLAG(0x1, "HINT_MERGE"), FLAG(0x2, "HINT_RESV"), FLAG(0x4, "HINT_MDATA"), FLAG(0x8, "HINT_FIRST"), FLAG(0x10, "HINT_BEST"), FLAG(0x20, "HINT_DATA"), FLAG(0x40, "HINT_NOPREALLOC"), FLAG(0x80, "HINT_GRP_ALLOC"), FLAG(0x100, "HINT_GOAL_ONLY"), FLAG(0x200, "HINT_TRY_GOAL"), FLAG(0x400, "DELALLOC_RESV"), FLAG(0x800, "STREAM_ALLOC"), FLAG(0x1000, "USE_ROOT_BLKS"), FLAG(0x2000, "USE_RESV"), FLAG(0x4000, "STRICT_CHECK"), {0}};
static const struct text_known_field fields_149[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("block", U64, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("logical", U32, 'R', NULL), FIELD("lleft", U32, 'R', NULL), FIELD("lright", U32, 'R', NULL), FIELD("goal", U64, 'R', NULL), FIELD("pleft", U64, 'R', NULL), FIELD("pright", U64, 'R', NULL), FIELD("flags", U32, 'l', labels_40)};
static const char *const forms_148[] = {"=dev=%R00 ino=%R01 block=%R02 len=%R03 logical=%R04 lleft=%R05 lright=%R06 goal=%R07 pleft=%R08 pright=%R09 flags=%R10", "=ino=%R01 block=%R02 goal=%R07 pleft=%R08 pright=%R09 dev=%R00 len=%R03 logical=%R04 lleft=%R05 lright=%R06 flags=%R10", " dev %v00 ino %D01 flags %l10 len %d03 block %D02 lblk %d04 goal %D07 lleft %d05 lright %d06 pleft %D08 pright %D09", NULL};
static const struct text_known_field fields_150[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("dir", U64, 'R', NULL), FIELD("mode", U16, 'O', NULL)};
static const char *const forms_149[] = {" dev %v00 ino %D01 dir %D02 mode 0%o03", "=dev=%R00 ino=%R01 dir=%R02 mode=%O03", "=ino=%R01 dir=%R02 dev=%R00 mode=%O03", NULL};
static const struct text_known_field fields_151[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("new_size", S64, 'R', NULL)};
static const char *const forms_150[] = {" dev %v00 ino %D01 new_size %D02", "=dev=%R00 ino=%R01 new_size=%R02", "=ino=%R01 new_size=%R02 dev=%R00", NULL};
static const struct text_known_field fields_152[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("offset", S64, 'R', NULL), FIELD("len", S64, 'R', NULL)};
static const char *const forms_151[] = {" dev %v00 ino %D01 offset %D02 len %D03", "=dev=%R00 ino=%R01 offset=%R02 len=%R03", "=ino=%R01 offset=%R02 len=%R03 dev=%R00", NULL};
static const struct text_known_field fields_153[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("i_blocks", U64, 'R', NULL), FIELD("freed_blocks", S32, 'R', NULL), FIELD("reserved_data_blocks", S32, 'R', NULL), FIELD("mode", U16, 'O', NULL)};
static const char *const forms_152[] = {" dev %v00 ino %D01 mode 0%o05 i_blocks %D02 freed_blocks %d03 reserved_data_blocks %d04", "=dev=%R00 ino=%R01 i_blocks=%R02 freed_blocks=%R03 reserved_data_blocks=%R04 mode=%O05", "=ino=%R01 i_blocks=%R02 dev=%R00 freed_blocks=%R03 reserved_data_blocks=%R04 mode=%O05", NULL};
static const struct text_known_field fields_154[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("i_blocks", U64, 'R', NULL), FIELD("reserve_blocks", S32, 'R', NULL), FIELD("reserved_data_blocks", S32, 'R', NULL), FIELD("mode", U16, 'O', NULL)};
static const char *const forms_153[] = {" dev %v00 ino %D01 mode 0%o05 i_blocks %D02 reserve_blocks %d03reserved_data_blocks %d04", "=dev=%R00 ino=%R01 i_blocks=%R02 reserve_blocks=%R03 reserved_data_blocks=%R04 mode=%O05", "=ino=%R01 i_blocks=%R02 dev=%R00 reserve_blocks=%R03 reserved_data_blocks=%R04 mode=%O05", " dev %v00 ino %D01 mode 0%o05 i_blocks %D02 reserved_data_blocks %d04", "=dev=%R00 ino=%R01 i_blocks=%R02 reserved_data_blocks=%R04 mode=%O05", NULL};
static const struct text_known_field fields_155[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("i_blocks", U64, 'R', NULL), FIELD("used_blocks", S32, 'R', NULL), FIELD("reserved_data_blocks", S32, 'R', NULL), FIELD("quota_claim", S32, 'R', NULL), FIELD("mode", U16, 'O', NULL)};
static const char *const forms_154[] = {" dev %v00 ino %D01 mode 0%o06 i_blocks %D02 used_blocks %d03 reserved_data_blocks %d04 quota_claim %d05", "=dev=%R00 ino=%R01 i_blocks=%R02 used_blocks=%R03 reserved_data_blocks=%R04 quota_claim=%R05 mode=%O06", "=ino=%R01 i_blocks=%R02 dev=%R00 used_blocks=%R03 reserved_data_blocks=%R04 quota_claim=%R05 mode=%O06", NULL};
static const struct text_known_field fields_156[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("pos", S64, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("flags", U32, 'R', NULL)};
static const char *const forms_155[] = {" dev %v00 ino %D01 pos %D02 len %d03 flags %d04", "=dev=%R00 ino=%R01 pos=%R02 len=%R03 flags=%R04", " dev %v00 ino %D01 pos %D02 len %d03", "=dev=%R00 ino=%R01 pos=%R02 len=%R03", "=ino=%R01 pos=%R02 dev=%R00 len=%R03", NULL};
static const struct text_known_field fields_157[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("pos", S64, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("copied", U32, 'R', NULL)};
static const char *const forms_156[] = {" dev %v00 ino %D01 pos %D02 len %d03 copied %d04", "=dev=%R00 ino=%R01 pos=%R02 len=%R03 copied=%R04", "=ino=%R01 pos=%R02 dev=%R00 len=%R03 copied=%R04", NULL};
static const struct text_known_field fields_158[] = {FIELD("ino", U64, 'R', NULL), FIELD("start_pos", S64, 'R', NULL), FIELD("next_pos", S64, 'R', NULL), FIELD("nr_to_write", S64, 'R', NULL), FIELD("dev", U32, 'v', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_157[] = {" dev %v04 ino %D00 start_pos 0x%X01 next_pos 0x%X02 nr_to_write %D03 ret %d05", "=ino=%R00 start_pos=%R01 next_pos=%R02 nr_to_write=%R03 dev=%R04 ret=%R05", NULL};
static const struct text_known_field fields_159[] = {FIELD("ino", U64, 'R', NULL), FIELD("start_pos", S64, 'R', NULL), FIELD("next_pos", S64, 'R', NULL), FIELD("nr_to_write", S64, 'R', NULL), FIELD("dev", U32, 'v', NULL), FIELD("sync_mode", S32, 'R', NULL)};
static const char *const forms_158[] = {" dev %v04 ino %D00 start_pos 0x%X01 next_pos 0x%X02 nr_to_write %D03 sync_mode %d05", "=ino=%R00 start_pos=%R01 next_pos=%R02 nr_to_write=%R03 dev=%R04 sync_mode=%R05", NULL};
static const struct text_known_field fields_160[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("first_page", U64, 'R', NULL), FIELD("nr_to_write", S64, 'R', NULL), FIELD("sync_mode", S32, 'R', NULL)};
static const char *const forms_159[] = {" dev %v00 ino %D01 first_page %D02 nr_to_write %D03 sync_mode %d04", "=dev=%R00 ino=%R01 first_page=%R02 nr_to_write=%R03 sync_mode=%R04", NULL};
static const struct text_known_field fields_161[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("lblk", U64, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("flags", U32, 'w', NULL)};
static const char *const forms_160[] = {" dev %v00 ino %D01 lblk %D02 len %d03 flags %w04", "=dev=%R00 ino=%R01 lblk=%R02 len=%R03 flags=%R04", "=ino=%R01 lblk=%R02 dev=%R00 len=%R03 flags=%R04", NULL};
static const struct text_known_field fields_162[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("pos", S64, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("rw", S32, 'R', NULL)};
static const char *const forms_161[] = {" dev %v00 ino %D01 pos %D02 len %D03 rw %d04", "=dev=%R00 ino=%R01 pos=%R02 len=%R03 rw=%R04", NULL};
static const struct text_known_field fields_163[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("pos", S64, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("rw", S32, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_162[] = {" dev %v00 ino %D01 pos %D02 len %D03 rw %d04 ret %d05", "=dev=%R00 ino=%R01 pos=%R02 len=%R03 rw=%R04 ret=%R05", NULL};
static const struct text_known_field fields_164[] = {FIELD("dev", U32, 'v', NULL), FIELD("blk", U64, 'R', NULL), FIELD("count", U64, 'R', NULL)};
static const char *const forms_163[] = {" dev %v00 blk %D01 count %D02", "=dev=%R00 blk=%R01 count=%R02", NULL};
static const struct text_known_field fields_165[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("needed", U32, 'R', NULL)};
static const char *const forms_164[] = {" dev %v00 ino %D01 len: %d02 needed %d03", "=dev=%R00 ino=%R01 len=%R02 needed=%R03", " dev %v00 ino %D01 len: %d02", "=dev=%R00 ino=%R01 len=%R02", "=ino=%R01 dev=%R00 len=%R02", NULL};
static const struct text_known_field fields_166[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("drop", S32, 'R', NULL)};
static const char *const forms_165[] = {" dev %v00 ino %D01 drop %d02", "=dev=%R00 ino=%R01 drop=%R02", "=ino=%R01 dev=%R00 drop=%R02", NULL};
static const struct text_known_field fields_167[] = {FIELD("dev", U32, 'v', NULL), FIELD("function", ADDRESS, 's', NULL), FIELD("line", U32, 'R', NULL)};
static const char *const forms_166[] = {" dev %v00 function %s01 line %d02", "=dev=%R00 function=%?01 line=%R02", NULL};
static const struct text_known_field fields_168[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("seq", U64, 'R', NULL), FIELD("lblk", U32, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("pblk", U64, 'R', NULL), FIELD("status", U8, 'w', NULL)};
static const char *const forms_167[] = {"=ino=%R01 seq=%R02 pblk=%R05 dev=%R00 lblk=%R03 len=%R04 status=%R06", " dev %v00 ino %D01 es [%d03/%d04) mapped %D05 status %w06 seq %D02", "=dev=%R00 ino=%R01 lblk=%R03 len=%R04 pblk=%R05 status=%R06", " dev %v00 ino %D01 es [%d03/%d04) mapped %D05 status %w06", NULL};
static const struct text_known_field fields_169[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("lblk", U32, 'R', NULL)};
static const char *const forms_168[] = {" dev %v00 ino %D01 lblk %d02", "=dev=%R00 ino=%R01 lblk=%R02", "=ino=%R01 dev=%R00 lblk=%R02", NULL};
static const struct text_known_field fields_170[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("lblk", U32, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("pblk", U64, 'R', NULL), FIELD("status", U8, 'w', NULL)};
static const char *const forms_169[] = {"=dev=%R00 ino=%R01 lblk=%R02 len=%R03 pblk=%R04 status=%R05", "=ino=%R01 pblk=%R04 dev=%R00 lblk=%R02 len=%R03 status=%R05", " dev %v00 ino %D01 es [%d02/%d03) mapped %D04 status %w05", NULL};
static const struct text_known_field fields_171[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("lblk", U32, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("pblk", U64, 'R', NULL), FIELD("status", S8, 'w', NULL), FIELD("allocated", BOOL, 'R', NULL)};
static const char *const forms_170[] = {"=dev=%R00 ino=%R01 lblk=%R02 len=%R03 pblk=%R04 status=%R05 allocated=%R06", " dev %v00 ino %D01 es [%d02/%d03) mapped %D04 status %w05 allocated %d06", NULL};
static const struct text_known_field fields_172[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("seq", U64, 'R', NULL), FIELD("lblk", U32, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("pblk", U64, 'R', NULL), FIELD("status", U8, 'w', NULL), FIELD("lclu_allocated", BOOL, 'R', NULL), FIELD("end_allocated", BOOL, 'R', NULL)};
static const char *const forms_171[] = {"=ino=%R01 seq=%R02 pblk=%R05 dev=%R00 lblk=%R03 len=%R04 status=%R06 lclu_allocated=%R07 end_allocated=%R08", "=dev=%R00 ino=%R01 lblk=%R03 len=%R04 pblk=%R05 status=%R06 lclu_allocated=%R07 end_allocated=%R08", " dev %v00 ino %D01 es [%d03/%d04) mapped %D05 status %w06 allocated %d07 %d08 seq %D02", " dev %v00 ino %D01 es [%d03/%d04) mapped %D05 status %w06 allocated %d07 %d08", NULL};
static const struct text_known_field fields_173[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("lblk", U32, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("pblk", U64, 'R', NULL), FIELD("status", U8, 'R', NULL), FIELD("found", S32, 'R', NULL)};
static const char *const forms_172[] = {"=dev=%R00 ino=%R01 lblk=%R02 len=%R03 pblk=%R04 status=%R05 found=%R06", "=ino=%R01 pblk=%R04 dev=%R00 lblk=%R02 len=%R03 found=%R06 status=%R05", " dev %v00 ino %D01 found %d06 [%d02/%d03) %D-- %*--", NULL};
static const struct text_known_field fields_174[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("lblk", S64, 'R', NULL), FIELD("len", S64, 'R', NULL), FIELD("seq", U64, 'R', NULL)};
static const char *const forms_173[] = {"=ino=%R01 lblk=%R02 len=%R03 seq=%R04 dev=%R00", " dev %v00 ino %D01 es [%D02/%D03) seq %D04", "=dev=%R00 ino=%R01 lblk=%R02 len=%R03", " dev %v00 ino %D01 es [%D02/%D03)", NULL};
static const struct text_known_field fields_175[] = {FIELD("dev", U32, 'v', NULL), FIELD("nr_shrunk", S32, 'R', NULL), FIELD("scan_time", U64, 'R', NULL), FIELD("nr_skipped", S32, 'R', NULL), FIELD("retried", S32, 'R', NULL)};
static const char *const forms_174[] = {" dev %v00 nr_shrunk %d01, scan_time %D02 nr_skipped %d03 retried %d04", "=dev=%R00 nr_shrunk=%R01 scan_time=%R02 nr_skipped=%R03 retried=%R04", NULL};
static const struct text_known_field fields_176[] = {FIELD("dev", U32, 'v', NULL), FIELD("nr_to_scan", S32, 'R', NULL), FIELD("cache_cnt", S32, 'R', NULL)};
static const char *const forms_175[] = {" dev %v00 nr_to_scan %d01 cache_cnt %d02", "=dev=%R00 nr_to_scan=%R01 cache_cnt=%R02", NULL};
static const struct text_known_field fields_177[] = {FIELD("dev", U32, 'v', NULL), FIELD("nr_shrunk", S32, 'R', NULL), FIELD("cache_cnt", S32, 'R', NULL)};
static const char *const forms_176[] = {" dev %v00 nr_shrunk %d01 cache_cnt %d02", "=dev=%R00 nr_shrunk=%R01 cache_cnt=%R02", NULL};
static const struct text_known_field fields_178[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("nlink", S32, 'R', NULL)};
static const char *const forms_177[] = {" dev %v00 ino %D01 nlink %d02", "=dev=%R00 ino=%R01 nlink=%R02", "=ino=%R01 dev=%R00 nlink=%R02", NULL};
static const struct text_known_field fields_179[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("m_lblk", U32, 'R', NULL), FIELD("m_len", U32, 'R', NULL), FIELD("u_lblk", U32, 'R', NULL), FIELD("u_len", U32, 'R', NULL), FIELD("u_pblk", U64, 'R', NULL)};
static const char *const forms_178[] = {" dev %v00 ino %D01 m_lblk %d02 m_len %d03 u_lblk %d04 u_len %d05 u_pblk %D06", "=dev=%R00 ino=%R01 m_lblk=%R02 m_len=%R03 u_lblk=%R04 u_len=%R05 u_pblk=%R06", "=ino=%R01 u_pblk=%R06 dev=%R00 m_lblk=%R02 m_len=%R03 u_lblk=%R04 u_len=%R05", NULL};
static const struct text_known_field fields_180[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("m_lblk", U32, 'R', NULL), FIELD("m_len", U32, 'R', NULL), FIELD("u_lblk", U32, 'R', NULL), FIELD("u_len", U32, 'R', NULL), FIELD("u_pblk", U64, 'R', NULL), FIELD("i_lblk", U32, 'R', NULL), FIELD("i_len", U32, 'R', NULL), FIELD("i_pblk", U64, 'R', NULL)};
static const char *const forms_179[] = {" dev %v00 ino %D01 m_lblk %d02 m_len %d03 u_lblk %d04 u_len %d05 u_pblk %D06 i_lblk %d07 i_len %d08 i_pblk %D09", "=dev=%R00 ino=%R01 m_lblk=%R02 m_len=%R03 u_lblk=%R04 u_len=%R05 u_pblk=%R06 i_lblk=%R07 i_len=%R08 i_pblk=%R09", "=ino=%R01 u_pblk=%R06 i_pblk=%R09 dev=%R00 m_lblk=%R02 m_len=%R03 u_lblk=%R04 u_len=%R05 i_lblk=%R07 i_len=%R08", NULL};
static const struct ks_label labels_41[] = {FLAG(0x1, "CREATE"), FLAG(0x2, "UNWRIT"), FLAG(0x4, "DELALLOC"), FLAG(0x8, "PRE_IO"), FLAG(0x10, "CONVERT"), FLAG(0x20, "METADATA_NOFAIL"), FLAG(0x40, "NO_NORMALIZE"), FLAG(0x100, "CONVERT_UNWRITTEN"), FLAG(0x200, "ZERO"), FLAG(0x400, "IO_SUBMIT"), FLAG(0x40000000, "EX_NOCACHE"), FORMER(0x8, "SPLIT_NOMERGE"), {0}};
static const struct text_known_field fields_181[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("flags", S32, 'l', labels_41), FIELD("lblk", U32, 'R', NULL), FIELD("pblk", U64, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("allocated", U32, 'R', NULL), FIELD("newblk", U64, 'R', NULL)};
static const char *const forms_180[] = {" dev %v00 ino %D01 m_lblk %d03 m_pblk %D04 m_len %d05 flags %l02 allocated %d06 newblock %D07", "=dev=%R00 ino=%R01 flags=%R02 lblk=%R03 pblk=%R04 len=%R05 allocated=%R06 newblk=%R07", "=ino=%R01 pblk=%R04 newblk=%R07 dev=%R00 flags=%R02 lblk=%R03 len=%R05 allocated=%R06", NULL};
static const struct text_known_field fields_182[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("lblk", U32, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_181[] = {" dev %v00 ino %D01 lblk %d02 ret %d03", "=dev=%R00 ino=%R01 lblk=%R02 ret=%R03", NULL};
static const struct text_known_field fields_183[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("pblk", U64, 'R', NULL), FIELD("lblk", U32, 'R', NULL)};
static const char *const forms_182[] = {" dev %v00 ino %D01 lblk %d03 pblk %D02", "=dev=%R00 ino=%R01 pblk=%R02 lblk=%R03", "=ino=%R01 pblk=%R02 dev=%R00 lblk=%R03", NULL};
static const struct text_known_field fields_184[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("lblk", U32, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("flags", U32, 'l', labels_41)};
static const char *const forms_183[] = {" dev %v00 ino %D01 lblk %d02 len %d03 flags %l04", "=dev=%R00 ino=%R01 lblk=%R02 len=%R03 flags=%R04", "=ino=%R01 dev=%R00 lblk=%R02 len=%R03 flags=%R04", NULL};
static const struct text_known_field fields_185[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("flags", U32, 'l', labels_41), FIELD("pblk", U64, 'R', NULL), FIELD("lblk", U32, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("mflags", U32, 'w', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_184[] = {" dev %v00 ino %D01 flags %l02 lblk %d04 pblk %D03 len %d05 mflags %w06 ret %d07", "=dev=%R00 ino=%R01 flags=%R02 pblk=%R03 lblk=%R04 len=%R05 mflags=%R06 ret=%R07", "=ino=%R01 pblk=%R03 dev=%R00 flags=%R02 lblk=%R04 len=%R05 mflags=%R06 ret=%R07", NULL};
static const struct text_known_field fields_186[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("lblk", U32, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("start", U64, 'R', NULL)};
static const char *const forms_185[] = {" dev %v00 ino %D01 lblk %d02 len %d03 start %D04", "=dev=%R00 ino=%R01 lblk=%R02 len=%R03 start=%R04", NULL};
static const struct text_known_field fields_187[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("start", U32, 'R', NULL), FIELD("end", U32, 'R', NULL), FIELD("depth", S32, 'R', NULL)};
static const char *const forms_186[] = {" dev %v00 ino %D01 since %d02 end %d03 depth %d04", "=dev=%R00 ino=%R01 start=%R02 end=%R03 depth=%R04", "=ino=%R01 dev=%R00 start=%R02 end=%R03 depth=%R04", NULL};
static const struct text_known_field fields_188[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("start", U32, 'R', NULL), FIELD("end", U32, 'R', NULL), FIELD("depth", S32, 'R', NULL), FIELD("pc_pclu", U64, 'R', NULL), FIELD("pc_lblk", U32, 'R', NULL), FIELD("pc_state", S32, 'R', NULL), FIELD("eh_entries", U16, 'R', NULL)};
static const char *const forms_187[] = {" dev %v00 ino %D01 since %d02 end %d03 depth %d04 partial [pclu %D05 lblk %d06 state %d07] remaining_entries %d08", "=dev=%R00 ino=%R01 start=%R02 end=%R03 depth=%R04 pc_pclu=%R05 pc_lblk=%R06 pc_state=%R07 eh_entries=%R08", "=ino=%R01 pc_pclu=%R05 dev=%R00 start=%R02 end=%R03 depth=%R04 pc_lblk=%R06 pc_state=%R07 eh_entries=%R08", NULL};
static const struct text_known_field fields_189[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("pblk", U64, 'R', NULL)};
static const char *const forms_188[] = {" dev %v00 ino %D01 index_pblk %D02", "=dev=%R00 ino=%R01 pblk=%R02", "=ino=%R01 pblk=%R02 dev=%R00", NULL};
static const struct text_known_field fields_190[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("start", U32, 'R', NULL), FIELD("ee_lblk", U32, 'R', NULL), FIELD("ee_pblk", U64, 'R', NULL), FIELD("ee_len", S16, 'R', NULL), FIELD("pc_pclu", U64, 'R', NULL), FIELD("pc_lblk", U32, 'R', NULL), FIELD("pc_state", S32, 'R', NULL)};
static const char *const forms_189[] = {"=dev=%R00 ino=%R01 start=%R02 ee_lblk=%R03 ee_pblk=%R04 ee_len=%R05 pc_pclu=%R06 pc_lblk=%R07 pc_state=%R08", "=ino=%R01 ee_pblk=%R04 pc_pclu=%R06 dev=%R00 start=%R02 ee_lblk=%R03 ee_len=%R05 pc_lblk=%R07 pc_state=%R08", " dev %v00 ino %D01 start_lblk %d02 last_extent [%d03(%D04), %d05]partial [pclu %D06 lblk %d07 state %d08]", NULL};
static const struct text_known_field fields_191[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("pblk", U64, 'R', NULL), FIELD("lblk", U32, 'R', NULL), FIELD("len", U16, 'R', NULL)};
static const char *const forms_190[] = {" dev %v00 ino %D01 lblk %d03 pblk %D02 len %d04", "=dev=%R00 ino=%R01 pblk=%R02 lblk=%R03 len=%R04", "=ino=%R01 pblk=%R02 dev=%R00 lblk=%R03 len=%R04", NULL};
static const struct ks_label labels_42[] = {FLAG(0x1, "KEEP_SIZE"), FLAG(0x2, "PUNCH_HOLE"), FLAG(0x4, "NO_HIDE_STALE"), FLAG(0x8, "COLLAPSE_RANGE"), FLAG(0x10, "ZERO_RANGE"), FLAG(0x80, "WRITE_ZEROES"), {0}};
static const struct text_known_field fields_192[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("offset", S64, 'R', NULL), FIELD("len", S64, 'R', NULL), FIELD("mode", S32, 'l', labels_42)};
static const char *const forms_191[] = {" dev %v00 ino %D01 offset %D02 len %D03 mode %l04", "=dev=%R00 ino=%R01 offset=%R02 len=%R03 mode=%R04", "=ino=%R01 offset=%R02 len=%R03 dev=%R00 mode=%R04", NULL};
static const struct text_known_field fields_193[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("pos", S64, 'R', NULL), FIELD("blocks", U32, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_192[] = {" dev %v00 ino %D01 pos %D02 blocks %d03 ret %d04", "=dev=%R00 ino=%R01 pos=%R02 blocks=%R03 ret=%R04", "=ino=%R01 pos=%R02 dev=%R00 blocks=%R03 ret=%R04", NULL};
static const struct text_known_field fields_194[] = {FIELD("dev", U32, 'v', NULL), FIELD("j_fc_off", S32, 'R', NULL), FIELD("full", S32, 'R', NULL), FIELD("tid", U32, 'R', NULL)};
static const char *const forms_193[] = {" dev %v00, j_fc_off %d01, full %d02, tid %d03", "=dev=%R00 j_fc_off=%R01 full=%R02 tid=%R03", NULL};
static const struct text_known_field fields_195[] = {FIELD("dev", U32, 'v', NULL), FIELD("tid", U32, 'R', NULL)};
static const char *const forms_194[] = {" fast_commit started on dev %v00", " dev %v00 tid %d01", "=dev=%R00 tid=%R01", "=dev=%R00", NULL};
static const struct text_known_field fields_196[] = {FIELD("dev", U32, 'v', NULL), FIELD("nblks", S32, 'R', NULL), FIELD("reason", S32, 'R', NULL), FIELD("num_fc", S32, 'R', NULL), FIELD("num_fc_ineligible", S32, 'R', NULL), FIELD("nblks_agg", S32, 'R', NULL), FIELD("tid", U32, 'R', NULL)};
static const char *const forms_195[] = {"=dev=%R00 nblks=%R01 reason=%R02 num_fc=%R03 num_fc_ineligible=%R04 nblks_agg=%R05 tid=%R06", " dev %v00 nblks %d01, reason %d02, fc = %d03, ineligible = %d04, agg_nblks %d05, tid %d06", " fc on [%v00] nblks %d01, reason %d02, fc = %d03, ineligible = %d04, agg_nblks %d05", "=dev=%R00 nblks=%R01 reason=%R02 num_fc=%R03 num_fc_ineligible=%R04 nblks_agg=%R05", NULL};
static const struct ks_label labels_43[] = {VALUE(0x7, "INODE_LOC"), VALUE(0x6, "NOMEM"), VALUE(0x5, "RANGES_CAP"), VALUE(0x4, "INODES_CAP"), VALUE(0x3, "ES_OTHER"), VALUE(0x2, "ES_DELAYED"), VALUE(0x1, "ES_MISS"), VALUE(0x0, "NONE"), {0}};
static const struct text_known_field fields_197[] = {FIELD("dev", U32, 'v', NULL), FIELD("tid", U32, 'R', NULL), FIELD("locked_ns", U64, 'R', NULL), FIELD("nr_inodes", U32, 'R', NULL), FIELD("nr_ranges", U32, 'R', NULL), FIELD("err", S32, 'R', NULL), FIELD("snap_err", S32, 'l', labels_43)};
static const char *const forms_196[] = {" dev %v00 tid %d01 locked_ns %D02 nr_inodes %d03 nr_ranges %d04 err %d05 snap_err %l06", "=dev=%R00 tid=%R01 locked_ns=%R02 nr_inodes=%R03 nr_ranges=%R04 err=%R05 snap_err=%R06", NULL};
static const struct text_known_field fields_198[] = {FIELD("dev", U32, 'v', NULL), FIELD("tag", S32, 'R', NULL), FIELD("ino", S32, 'R', NULL), FIELD("priv1", S32, 'R', NULL), FIELD("priv2", S32, 'R', NULL)};
static const char *const forms_197[] = {" FC Replay %v00: tag %d01, ino %d02, data1 %d03, data2 %d04", " dev %v00: tag %d01, ino %d02, data1 %d03, data2 %d04", "=dev=%R00 tag=%R01 ino=%R02 priv1=%R03 priv2=%R04", NULL};
static const struct text_known_field fields_199[] = {FIELD("dev", U32, 'v', NULL), FIELD("error", S32, 'R', NULL), FIELD("off", S32, 'R', NULL)};
static const char *const forms_198[] = {" FC scan pass on dev %v00: error %d01, off %d02", " dev %v00 error %d01, off %d02", "=dev=%R00 error=%R01 off=%R02", NULL};
static const struct text_known_field fields_200[] = {FIELD("dev", U32, 'R', NULL), FIELD("fc_ineligible_rc", ANY, '?', NULL), FIELD("fc_commits", U64, 'R', NULL), FIELD("fc_ineligible_commits", U64, 'R', NULL), FIELD("fc_numblks", U64, 'R', NULL)};
static const char *const forms_199[] = {"=dev=%R00 fc_ineligible_rc=%w01 fc_commits=%R02 fc_ineligible_commits=%R03 fc_numblks=%R04", NULL};
static const struct text_known_field fields_201[] = {FIELD("dev", U32, 'v', NULL), FIELD("t_tid", U32, 'R', NULL), FIELD("i_ino", U64, 'R', NULL), FIELD("i_sync_tid", U32, 'R', NULL), FIELD("ino", S32, 'R', NULL), FIELD("error", S32, 'R', NULL)};
static const char *const forms_200[] = {" dev %v00, t_tid %d01, ino %D02, i_sync_tid %d03, error %d05", "=dev=%R00 t_tid=%R01 i_ino=%R02 i_sync_tid=%R03 error=%R05", "=i_ino=%R02 dev=%R00 t_tid=%R01 i_sync_tid=%R03 error=%R05", " dev %v00, inode %d04, error %d05, fc_%*--", "=dev=%R00 ino=%R04 error=%R05", NULL};
static const char *const forms_201[] = {" dev %v00, t_tid %d01, inode %D02, i_sync_tid %d03, error %d05", "=dev=%R00 t_tid=%R01 i_ino=%R02 i_sync_tid=%R03 error=%R05", "=i_ino=%R02 dev=%R00 t_tid=%R01 i_sync_tid=%R03 error=%R05", " dev %v00, inode %d04, error %d05", "=dev=%R00 ino=%R04 error=%R05", NULL};
static const struct text_known_field fields_202[] = {FIELD("dev", U32, 'v', NULL), FIELD("t_tid", U32, 'R', NULL), FIELD("i_ino", U64, 'R', NULL), FIELD("i_sync_tid", U32, 'R', NULL), FIELD("ino", S32, 'R', NULL), FIELD("start", S64, 'R', NULL), FIELD("end", S64, 'R', NULL), FIELD("error", S32, 'R', NULL)};
static const char *const forms_202[] = {" dev %v00, t_tid %d01, inode %D02, i_sync_tid %d03, error %d07, start %D05, end %D06", "=dev=%R00 t_tid=%R01 i_ino=%R02 i_sync_tid=%R03 start=%R05 end=%R06 error=%R07", "=i_ino=%R02 start=%R05 end=%R06 dev=%R00 t_tid=%R01 i_sync_tid=%R03 error=%R07", " dev %v00, inode %d04, error %d07, start %D05, end %D06", "=dev=%R00 ino=%R04 start=%R05 end=%R06 error=%R07", NULL};
static const struct text_known_field fields_203[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("from", U32, 'R', NULL), FIELD("to", U32, 'R', NULL), FIELD("reverse", S32, 'R', NULL), FIELD("found", S32, 'R', NULL), FIELD("found_blk", U32, 'R', NULL)};
static const char *const forms_203[] = {"=dev=%R00 ino=%R01 from=%R02 to=%R03 reverse=%R04 found=%R05 found_blk=%R06", " dev %v00 ino %D01 from %d02 to %d03 reverse %d04 found %d05 (blk = %d06)", NULL};
static const struct text_known_field fields_204[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("block", U64, 'R', NULL), FIELD("is_metadata", S32, 'R', NULL), FIELD("mode", U16, 'O', NULL)};
static const char *const forms_204[] = {" dev %v00 ino %D01 mode 0%o04 is_metadata %d03 block %D02", "=dev=%R00 ino=%R01 block=%R02 is_metadata=%R03 mode=%O04", "=ino=%R01 block=%R02 dev=%R00 is_metadata=%R03 mode=%O04", NULL};
static const struct ks_label labels_44[] = {FLAG(0x1, "METADATA"), FLAG(0x2, "FORGET"), FLAG(0x4, "VALIDATED"), FLAG(0x8, "NO_QUOTA"), FLAG(0x10, "1ST_CLUSTER"), FLAG(0x20, "LAST_CLUSTER"), {0}};
static const struct text_known_field fields_205[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("block", U64, 'R', NULL), FIELD("count", U64, 'R', NULL), FIELD("flags", S32, 'l', labels_44), FIELD("mode", U16, 'O', NULL)};
static const char *const forms_205[] = {" dev %v00 ino %D01 mode 0%o05 block %D02 count %D03 flags %l04", "=dev=%R00 ino=%R01 block=%R02 count=%R03 flags=%R04 mode=%O05", "=ino=%R01 block=%R02 count=%R03 dev=%R00 flags=%R04 mode=%O05", NULL};
static const struct text_known_field fields_206[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("uid", U32, 'R', NULL), FIELD("gid", U32, 'R', NULL), FIELD("blocks", U64, 'R', NULL), FIELD("mode", U16, 'O', NULL)};
static const char *const forms_206[] = {" dev %v00 ino %D01 mode 0%o05 uid %d02 gid %d03 blocks %D04", "=dev=%R00 ino=%R01 uid=%R02 gid=%R03 blocks=%R04 mode=%O05", "=ino=%R01 blocks=%R04 dev=%R00 uid=%R02 gid=%R03 mode=%O05", NULL};
static const struct text_known_field fields_207[] = {FIELD("dev", U32, 'v', NULL), FIELD("keydev", U32, 'v', NULL), FIELD("agno", U32, 'R', NULL), FIELD("bno", U64, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("owner", U64, 'R', NULL)};
static const char *const forms_207[] = {" dev %v00 keydev %v01 agno %d02 bno %D03 len %D04 owner %D05", "=dev=%R00 keydev=%R01 agno=%R02 bno=%R03 len=%R04 owner=%R05", NULL};
static const struct text_known_field fields_208[] = {FIELD("dev", U32, 'v', NULL), FIELD("flags", U32, 'w', NULL), FIELD("lblk", U32, 'R', NULL), FIELD("pblk", U64, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_208[] = {" dev %v00 m_lblk %d02 m_pblk %D03 m_len %d04 m_flags %w01 ret %d05", "=dev=%R00 flags=%R01 lblk=%R02 pblk=%R03 len=%R04 ret=%R05", NULL};
static const struct text_known_field fields_209[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("lblk", U32, 'R', NULL), FIELD("len", U32, 'R', NULL)};
static const char *const forms_209[] = {" dev %v00 ino %D01 lblk %d02 len %d03", "=dev=%R00 ino=%R01 lblk=%R02 len=%R03", NULL};
static const struct text_known_field fields_210[] = {FIELD("dev", U32, 'v', NULL), FIELD("keydev", U32, 'v', NULL), FIELD("block", U64, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("owner", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_210[] = {" dev %v00 keydev %v01 block %D02 len %D03 owner %D04 flags 0x%X05", "=dev=%R00 keydev=%R01 block=%R02 len=%R03 owner=%R04 flags=%R05", NULL};
static const struct text_known_field fields_211[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("index", U64, 'R', NULL), FIELD("offset", U64, 'R', NULL), FIELD("length", U64, 'R', NULL)};
static const char *const forms_211[] = {" dev %v00 ino %D01 folio_index %D02 offset %D03 length %D04", "=dev=%R00 ino=%R01 index=%R02 offset=%R03 length=%R04", "=ino=%R01 index=%R02 offset=%R03 length=%R04 dev=%R00", NULL};
static const struct text_known_field fields_212[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("index", U64, 'R', NULL), FIELD("offset", U32, 'R', NULL), FIELD("length", U32, 'R', NULL)};
static const char *const forms_212[] = {" dev %v00 ino %D01 page_index %D02 offset %d03 length %d04", "=dev=%R00 ino=%R01 index=%R02 offset=%R03 length=%R04", NULL};
static const struct text_known_field fields_213[] = {FIELD("dev", U32, 'v', NULL), FIELD("ip", U64, 'S', NULL), FIELD("blocks", S32, 'R', NULL), FIELD("rsv_blocks", S32, 'R', NULL), FIELD("revoke_creds", S32, 'R', NULL)};
static const char *const forms_213[] = {" dev %v00 blocks %d02, rsv_blocks %d03, revoke_creds %d04, caller %S01", "=dev=%R00 ip=%S01 blocks=%R02 rsv_blocks=%R03 revoke_creds=%R04", NULL};
static const struct text_known_field fields_214[] = {FIELD("ino", U64, 'R', NULL), FIELD("dev", U32, 'v', NULL), FIELD("ip", U64, 'S', NULL), FIELD("blocks", S32, 'R', NULL), FIELD("rsv_blocks", S32, 'R', NULL), FIELD("revoke_creds", S32, 'R', NULL), FIELD("type", S32, 'R', NULL)};
static const char *const forms_214[] = {" dev %v01 blocks %d03, rsv_blocks %d04, revoke_creds %d05, type %d06, ino %D00, caller %S02", "=ino=%R00 dev=%R01 ip=%S02 blocks=%R03 rsv_blocks=%R04 revoke_creds=%R05 type=%R06", NULL};
static const struct text_known_field fields_215[] = {FIELD("dev", U32, 'v', NULL), FIELD("ip", U64, 'S', NULL), FIELD("blocks", S32, 'R', NULL)};
static const char *const forms_215[] = {" dev %v00 blocks, %d02 caller %S01", "=dev=%R00 ip=%S01 blocks=%R02", NULL};
static const struct text_known_field fields_216[] = {FIELD("dev", U32, 'v', NULL), FIELD("ip", U64, 'S', NULL), FIELD("blocks", S32, 'R', NULL), FIELD("rsv_blocks", S32, 'R', NULL), FIELD("revoke_creds", S32, 'R', NULL), FIELD("type", S32, 'R', NULL)};
static const char *const forms_216[] = {" dev %v00 blocks %d02, rsv_blocks %d03, revoke_creds %d04, type %d05, caller %S01", "=dev=%R00 ip=%S01 blocks=%R02 rsv_blocks=%R03 revoke_creds=%R04 type=%R05", NULL};
static const struct text_known_field fields_217[] = {FIELD("dev", U32, 'v', NULL), FIELD("group", U32, 'R', NULL)};
static const char *const forms_217[] = {" dev %v00 group %d01", "=dev=%R00 group=%R01", NULL};
static const struct text_known_field fields_218[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL)};
static const char *const forms_218[] = {" dev %v00 ino %D01", "=dev=%R00 ino=%R01", "=ino=%R01 dev=%R00", NULL};
static const struct text_known_field fields_219[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("ip", U64, 'S', NULL)};
static const char *const forms_219[] = {" dev %v00 ino %D01 caller %S02", "=dev=%R00 ino=%R01 ip=%S02", "=ino=%R01 ip=%S02 dev=%R00", NULL};
static const struct text_known_field fields_220[] = {FIELD("dev", U32, 'v', NULL), FIELD("needed", S32, 'R', NULL)};
static const char *const forms_220[] = {" dev %v00 needed %d01", "=dev=%R00 needed=%R01", NULL};
static const struct text_known_field fields_221[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("pa_pstart", U64, 'R', NULL), FIELD("pa_lstart", U64, 'R', NULL), FIELD("pa_len", U32, 'R', NULL)};
static const char *const forms_221[] = {"=dev=%R00 ino=%R01 pa_pstart=%R02 pa_lstart=%R03 pa_len=%R04", "=ino=%R01 pa_pstart=%R02 pa_lstart=%R03 dev=%R00 pa_len=%R04", " dev %v00 ino %D01 pstart %D02 len %d04 lstart %D03", NULL};
static const struct text_known_field fields_222[] = {FIELD("dev", U32, 'v', NULL), FIELD("pa_pstart", U64, 'R', NULL), FIELD("pa_len", U32, 'R', NULL)};
static const char *const forms_222[] = {"=dev=%R00 pa_pstart=%R01 pa_len=%R02", " dev %v00 pstart %D01 len %d02", NULL};
static const struct text_known_field fields_223[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("block", U64, 'R', NULL), FIELD("count", U32, 'R', NULL)};
static const char *const forms_223[] = {" dev %v00 ino %D01 block %D02 count %d03", "=dev=%R00 ino=%R01 block=%R02 count=%R03", "=ino=%R01 block=%R02 dev=%R00 count=%R03", NULL};
static const struct ks_label labels_45[] = {VALUE(0x4, "CR_ANY_FREE"), VALUE(0x3, "CR_GOAL_LEN_SLOW"), VALUE(0x2, "CR_BEST_AVAIL_LEN"), VALUE(0x1, "CR_GOAL_LEN_FAST"), VALUE(0x0, "CR_POWER2_ALIGNED"), {0}};
static const struct text_known_field fields_224[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("orig_logical", U32, 'R', NULL), FIELD("orig_start", S32, 'R', NULL), FIELD("orig_group", U32, 'R', NULL), FIELD("orig_len", S32, 'R', NULL), FIELD("goal_logical", U32, 'R', NULL), FIELD("goal_start", S32, 'R', NULL), FIELD("goal_group", U32, 'R', NULL), FIELD("goal_len", S32, 'R', NULL), FIELD("result_logical", U32, 'R', NULL), FIELD("result_start", S32, 'R', NULL), FIELD("result_group", U32, 'R', NULL), FIELD("result_len", S32, 'R', NULL), FIELD("found", U16, 'R', NULL), FIELD("groups", U16, 'R', NULL), FIELD("buddy", U16, 'R', NULL), FIELD("flags", U16, 'l', labels_40), FIELD("tail", U16, 'R', NULL), FIELD("cr", U8, 'w', labels_45)};
static const char *const forms_224[] = {"=dev=%R00 ino=%R01 orig_logical=%R02 orig_start=%R03 orig_group=%R04 orig_len=%R05 goal_logical=%R06 goal_start=%R07 goal_group=%R08 goal_len=%R09 result_logical=%R10 result_start=%R11 result_group=%R12 result_len=%R13 found=%R14 groups=%R15 buddy=%R16 flags=%R17 tail=%R18 cr=%R19", "=ino=%R01 dev=%R00 orig_logical=%R02 orig_start=%R03 orig_group=%R04 orig_len=%R05 goal_logical=%R06 goal_start=%R07 goal_group=%R08 goal_len=%R09 result_logical=%R10 result_start=%R11 result_group=%R12 result_len=%R13 found=%R14 groups=%R15 buddy=%R16 flags=%R17 tail=%R18 cr=%R19", " dev %v00 inode %D01 orig %d04/%d03/%d05@%d02 goal %d08/%d07/%d09@%d06 result %d12/%d11/%d13@%d10 blks %d14 grps %d15 cr %w19 flags %l17 tail %d18 broken %d--", NULL};
static const struct text_known_field fields_225[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("result_start", S32, 'R', NULL), FIELD("result_group", U32, 'R', NULL), FIELD("result_len", S32, 'R', NULL)};
static const char *const forms_225[] = {"=dev=%R00 ino=%R01 result_start=%R02 result_group=%R03 result_len=%R04", "=ino=%R01 dev=%R00 result_start=%R02 result_group=%R03 result_len=%R04", " dev %v00 inode %D01 extent %d03/%d02/%d04", NULL};
static const struct text_known_field fields_226[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("orig_logical", U32, 'R', NULL), FIELD("orig_start", S32, 'R', NULL), FIELD("orig_group", U32, 'R', NULL), FIELD("orig_len", S32, 'R', NULL), FIELD("result_logical", U32, 'R', NULL), FIELD("result_start", S32, 'R', NULL), FIELD("result_group", U32, 'R', NULL), FIELD("result_len", S32, 'R', NULL)};
static const char *const forms_226[] = {"=dev=%R00 ino=%R01 orig_logical=%R02 orig_start=%R03 orig_group=%R04 orig_len=%R05 result_logical=%R06 result_start=%R07 result_group=%R08 result_len=%R09", "=ino=%R01 dev=%R00 orig_logical=%R02 orig_start=%R03 orig_group=%R04 orig_len=%R05 result_logical=%R06 result_start=%R07 result_group=%R08 result_len=%R09", " dev %v00 inode %D01 orig %d04/%d03/%d05@%d02 result %d08/%d07/%d09@%d06", NULL};
static const struct text_known_field fields_227[] = {FIELD("orig_ino", U64, 'R', NULL), FIELD("donor_ino", U64, 'R', NULL), FIELD("dev", U32, 'v', NULL), FIELD("orig_lblk", U32, 'R', NULL), FIELD("orig_flags", U32, 'w', NULL), FIELD("donor_lblk", U32, 'R', NULL), FIELD("len", U32, 'R', NULL)};
static const char *const forms_227[] = {"=orig_ino=%R00 donor_ino=%R01 dev=%R02 orig_lblk=%R03 orig_flags=%R04 donor_lblk=%R05 len=%R06", " dev %v02 origin ino %D00 lblk %d03 flags %w04 donor ino %D01 lblk %d05 len %d06", NULL};
static const struct text_known_field fields_228[] = {FIELD("orig_ino", U64, 'R', NULL), FIELD("donor_ino", U64, 'R', NULL), FIELD("move_len", U64, 'R', NULL), FIELD("dev", U32, 'v', NULL), FIELD("orig_lblk", U32, 'R', NULL), FIELD("donor_lblk", U32, 'R', NULL), FIELD("m_len", U32, 'R', NULL), FIELD("move_type", S32, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_228[] = {"=orig_ino=%R00 donor_ino=%R01 move_len=%R02 dev=%R03 orig_lblk=%R04 donor_lblk=%R05 m_len=%R06 move_type=%R07 ret=%R08", " dev %v03 origin ino %D00 lblk %d04 donor ino %D01 lblk %d05 m_len %d06, move_len %D02 type %d07 ret %d08", NULL};
static const struct text_known_field fields_229[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("orig_ino", U64, 'R', NULL), FIELD("uid", U32, 'R', NULL), FIELD("gid", U32, 'R', NULL), FIELD("mode", U16, 'O', NULL)};
static const char *const forms_229[] = {" dev %v00 orig_ino %D02 ino %D01 mode 0%o05 uid %d03 gid %d04", "=dev=%R00 ino=%R01 orig_ino=%R02 uid=%R03 gid=%R04 mode=%O05", "=ino=%R01 orig_ino=%R02 dev=%R00 uid=%R03 gid=%R04 mode=%O05", NULL};
static const struct text_known_field fields_230[] = {FIELD("dev", U32, 'v', NULL), FIELD("group", U32, 'R', NULL), FIELD("next", U32, 'R', NULL), FIELD("ios", U32, 'R', NULL)};
static const char *const forms_230[] = {" dev %v00 group %d01 next %d02 ios %d03", "=dev=%R00 group=%R01 next=%R02 ios=%R03", NULL};
static const struct text_known_field fields_231[] = {FIELD("dev", U32, 'v', NULL), FIELD("group", U32, 'R', NULL), FIELD("prefetch", BOOL, 'R', NULL)};
static const char *const forms_231[] = {" dev %v00 group %d01 prefetch %d02", "=dev=%R00 group=%R01 prefetch=%R02", NULL};
static const struct text_known_field fields_232[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("index", U64, 'R', NULL)};
static const char *const forms_232[] = {" dev %v00 ino %D01 folio_index %D02", "=dev=%R00 ino=%R01 index=%R02", "=ino=%R01 index=%R02 dev=%R00", NULL};
static const char *const forms_233[] = {" dev %v00 ino %D01 page_index %D02", "=dev=%R00 ino=%R01 index=%R02", NULL};
static const struct text_known_field fields_233[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("from", U32, 'R', NULL), FIELD("to", U32, 'R', NULL), FIELD("ee_pblk", U64, 'R', NULL), FIELD("ee_lblk", U32, 'R', NULL), FIELD("ee_len", U16, 'R', NULL), FIELD("pc_pclu", U64, 'R', NULL), FIELD("pc_lblk", U32, 'R', NULL), FIELD("pc_state", S32, 'R', NULL)};
static const char *const forms_234[] = {"=dev=%R00 ino=%R01 from=%R02 to=%R03 ee_pblk=%R04 ee_lblk=%R05 ee_len=%R06 pc_pclu=%R07 pc_lblk=%R08 pc_state=%R09", "=ino=%R01 ee_pblk=%R04 pc_pclu=%R07 dev=%R00 from=%R02 to=%R03 ee_lblk=%R05 ee_len=%R06 pc_lblk=%R08 pc_state=%R09", " dev %v00 ino %D01 extent [%d05(%D04), %d06]from %d02 to %d03 partial [pclu %D07 lblk %d08 state %d09]", NULL};
static const struct text_known_field fields_234[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("logical", U32, 'R', NULL), FIELD("lleft", U32, 'R', NULL), FIELD("lright", U32, 'R', NULL), FIELD("goal", U64, 'R', NULL), FIELD("pleft", U64, 'R', NULL), FIELD("pright", U64, 'R', NULL), FIELD("flags", U32, 'l', labels_40)};
static const char *const forms_235[] = {"=dev=%R00 ino=%R01 len=%R02 logical=%R03 lleft=%R04 lright=%R05 goal=%R06 pleft=%R07 pright=%R08 flags=%R09", "=ino=%R01 goal=%R06 pleft=%R07 pright=%R08 dev=%R00 len=%R02 logical=%R03 lleft=%R04 lright=%R05 flags=%R09", " dev %v00 ino %D01 flags %l09 len %d02 lblk %d03 goal %D06 lleft %d04 lright %d05 pleft %D07 pright %D08", NULL};
static const struct text_known_field fields_235[] = {FIELD("dev", U32, 'v', NULL), FIELD("dir", U64, 'R', NULL), FIELD("mode", U16, 'O', NULL)};
static const char *const forms_236[] = {" dev %v00 dir %D01 mode 0%o02", "=dev=%R00 dir=%R01 mode=%O02", "=dir=%R01 dev=%R00 mode=%O02", NULL};
static const struct text_known_field fields_236[] = {FIELD("dev", U32, 'v', NULL), FIELD("flags", U32, 'R', NULL)};
static const char *const forms_237[] = {" dev %v00 flags %d01", "=dev=%R00 flags=%R01", NULL};
static const struct text_known_field fields_237[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("parent", U64, 'R', NULL), FIELD("datasync", S32, 'R', NULL)};
static const char *const forms_238[] = {" dev %v00 ino %D01 parent %D02 datasync %d03", "=dev=%R00 ino=%R01 parent=%R02 datasync=%R03", "=ino=%R01 parent=%R02 dev=%R00 datasync=%R03", NULL};
static const struct text_known_field fields_238[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_239[] = {" dev %v00 ino %D01 ret %d02", "=dev=%R00 ino=%R01 ret=%R02", "=ino=%R01 dev=%R00 ret=%R02", NULL};
static const struct text_known_field fields_239[] = {FIELD("dev", U32, 'v', NULL), FIELD("wait", S32, 'R', NULL)};
static const char *const forms_240[] = {" dev %v00 wait %d01", "=dev=%R00 wait=%R01", NULL};
static const struct text_known_field fields_240[] = {FIELD("dev_major", S32, 'R', NULL), FIELD("dev_minor", S32, 'R', NULL), FIELD("group", U32, 'R', NULL), FIELD("start", S32, 'R', NULL), FIELD("len", S32, 'R', NULL)};
static const char *const forms_241[] = {"=dev_major=%R00 dev_minor=%R01 group=%R02 start=%R03 len=%R04", " dev %d00,%d01 group %d02, start %d03, len %d04", NULL};
static const struct text_known_field fields_241[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("blocks", U64, 'R', NULL)};
static const char *const forms_242[] = {" dev %v00 ino %D01 blocks %D02", "=dev=%R00 ino=%R01 blocks=%R02", "=ino=%R01 blocks=%R02 dev=%R00", NULL};
static const struct text_known_field fields_242[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("parent", U64, 'R', NULL), FIELD("size", S64, 'R', NULL)};
static const char *const forms_243[] = {" dev %v00 ino %D01 size %D03 parent %D02", "=dev=%R00 ino=%R01 parent=%R02 size=%R03", "=ino=%R01 parent=%R02 size=%R03 dev=%R00", NULL};
static const struct text_known_field fields_243[] = {FIELD("dev", U32, 'v', NULL), FIELD("fsblk", U64, 'R', NULL), FIELD("flags", U32, 'R', NULL)};
static const char *const forms_244[] = {" dev %v00 fsblk %D01 flags %d02", "=dev=%R00 fsblk=%R01 flags=%R02", NULL};
static const struct text_known_field fields_244[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("nr_to_write", S64, 'R', NULL), FIELD("pages_skipped", S64, 'R', NULL), FIELD("range_start", S64, 'R', NULL), FIELD("range_end", S64, 'R', NULL), FIELD("writeback_index", U64, 'R', NULL), FIELD("sync_mode", S32, 'R', NULL), FIELD("for_kupdate", U8, 'R', NULL), FIELD("range_cyclic", U8, 'R', NULL)};
static const char *const forms_245[] = {" dev %v00 ino %D01 nr_to_write %D02 pages_skipped %D03 range_start %D04 range_end %D05 sync_mode %d07 for_kupdate %d08 range_cyclic %d09 writeback_index %D06", "=dev=%R00 ino=%R01 nr_to_write=%R02 pages_skipped=%R03 range_start=%R04 range_end=%R05 writeback_index=%R06 sync_mode=%R07 for_kupdate=%R08 range_cyclic=%R09", "=ino=%R01 range_start=%R04 range_end=%R05 nr_to_write=%R02 pages_skipped=%R03 writeback_index=%R06 dev=%R00 sync_mode=%R07 for_kupdate=%R08 range_cyclic=%R09", NULL};
static const struct text_known_field fields_245[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("ret", S32, 'R', NULL), FIELD("pages_written", S32, 'R', NULL), FIELD("pages_skipped", S64, 'R', NULL), FIELD("writeback_index", U64, 'R', NULL), FIELD("sync_mode", S32, 'R', NULL)};
static const char *const forms_246[] = {" dev %v00 ino %D01 ret %d02 pages_written %d03 pages_skipped %D04 sync_mode %d06 writeback_index %D05", "=dev=%R00 ino=%R01 ret=%R02 pages_written=%R03 pages_skipped=%R04 writeback_index=%R05 sync_mode=%R06", "=ino=%R01 pages_skipped=%R04 writeback_index=%R05 dev=%R00 ret=%R02 pages_written=%R03 sync_mode=%R06", NULL};
static const struct text_known_field fields_246[] = {FIELD("err_seq", U32, 'R', NULL), FIELD("etype", U8, 'w', NULL), FIELD("sev", U8, 'w', NULL), FIELD("pa", U64, 'H', NULL), FIELD("pa_mask_lsb", U8, 'H', NULL), FIELD("fru_id", ANY, 'w', NULL), FIELD("fru_text", TEXT, 's', NULL), FIELD("data", ANY, 'w', NULL)};
static const char *const forms_247[] = {"=err_seq=%R00 etype=%R01 sev=%R02 pa=%H03 pa_mask_lsb=%H04 fru_id=%w05 fru_text=%s06 data=%w07", " {%d00} %w02 error: %w01 physical addr: %X03 (mask lsb: %x04) %w07FRU: %w05 %s06", NULL};
static const struct ks_label labels_46[] = {FLAG(0x1, "P"), FLAG(0x2, "W"), FLAG(0x4, "U"), FLAG(0x20, "PK"), FLAG(0x40, "SS"), FLAG(0x8000, "SGX"), FLAG(0x8, "RSVD"), FLAG(0x10, "F"), {0}};
static const struct text_known_field fields_247[] = {FIELD("vcpu_id", S32, 'R', NULL), FIELD("cr2_or_gpa", U64, 'H', NULL), FIELD("error_code", U64, 'l', labels_46), FIELD("sptep", ADDRESS, 'p', NULL), FIELD("old_spte", U64, 'H', NULL), FIELD("new_spte", U64, 'H', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_248[] = {"=vcpu_id=%R00 cr2_or_gpa=%H01 error_code=%R02 sptep=%R03 old_spte=%R04 new_spte=%H05 ret=%R06", " vcpu %d00 gva %X01 error_code %l02 sptep %p03 old %X04 new %X05 spurious %d-- fixed %d--", NULL};
static const struct text_known_field fields_248[] = {FIELD("fl", ADDRESS, 'p', NULL), FIELD("i_ino", U64, 'R', NULL), FIELD("s_dev", U32, 'R', NULL), FIELD("blocker", ADDRESS, 'p', NULL), FIELD("owner", U64, 'p', NULL), FIELD("pid", U32, 'R', NULL), FIELD("flags", U32, 'l', labels_7), FIELD("type", U8, 'l', labels_8), FIELD("fl_blocker", ADDRESS, 'R', NULL), FIELD("fl_owner", U64, 'R', NULL), FIELD("fl_pid", U32, 'R', NULL), FIELD("fl_flags", U32, 'R', labels_9), FIELD("fl_type", U8, 'R', labels_8), FIELD("fl_start", S64, 'R', NULL), FIELD("fl_end", S64, 'R', NULL), FIELD("ret", S32, 'R', NULL), FIELD("dev", ANY, '?', NULL)};
static const char *const forms_249[] = {" fl=%p00 dev=0x%?16 ino=0x%X01 fl_blocker=%p03 fl_owner=%p04 fl_pid=%d05 fl_flags=%l06 fl_type=%l07 fl_start=%D13 fl_end=%D14 ret=%d15", "=fl=%R00 i_ino=%R01 s_dev=%R02 fl_blocker=%R08 fl_owner=%R09 fl_pid=%R10 fl_flags=%R11 fl_type=%R12 fl_start=%R13 fl_end=%R14 ret=%R15", "=fl=%R00 i_ino=%R01 s_dev=%R02 blocker=%R03 owner=%R04 pid=%R05 flags=%R06 type=%R07 fl_start=%R13 fl_end=%R14 ret=%R15", "=i_ino=%R01 fl_start=%R13 fl_end=%R14 fl=%R00 blocker=%R03 owner=%R04 s_dev=%R02 pid=%R05 flags=%R06 type=%R07 ret=%R15", NULL};
static const char *const forms_250[] = {" br_dev %s00 dev %s01 addr %w02 vid %d03", "=br_dev=%s00 dev=%s01 addr=%w02 vid=%R03", NULL};
static const struct text_known_field fields_249[] = {FIELD("func", ANY, 'f', NULL), FIELD("depth", S32, 'R', NULL), FIELD("duration", S64, 'R', NULL), FIELD("retaddr", ANY, 'f', NULL), FIELD("retval", U64, 'R', NULL), FIELD("calltime", U64, 'R', NULL), FIELD("rettime", U64, 'R', NULL)};
static const char *const forms_251[] = {NULL};
static const struct text_known_field fields_250[] = {FIELD("tb_id", U32, 'R', NULL), FIELD("err", S32, 'R', NULL), FIELD("oif", S32, 'R', NULL), FIELD("iif", S32, 'R', NULL), FIELD("flowlabel", U32, 'H', NULL), FIELD("tos", U8, 'R', NULL), FIELD("scope", U8, 'R', NULL), FIELD("flags", U8, 'H', NULL), FIELD("src", ANY, 'w', NULL), FIELD("dst", ANY, 'w', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("proto", U8, 'R', NULL), FIELD("rt_type", U8, 'R', NULL), FIELD("name", TEXT, 's', NULL), FIELD("gw", ANY, 'w', NULL)};
static const char *const forms_252[] = {"=tb_id=%R00 err=%R01 oif=%R02 iif=%R03 flowlabel=%R04 tos=%R05 scope=%R06 flags=%H07 src=%w08 dst=%w09 sport=%R10 dport=%R11 proto=%R12 rt_type=%R13 name=%s14 gw=%w15", "=tb_id=%R00 err=%R01 oif=%R02 iif=%R03 tos=%R05 scope=%R06 flags=%H07 src=%w08 dst=%w09 sport=%R10 dport=%R11 proto=%R12 rt_type=%R13 name=%s14 gw=%w15", " table %d00 oif %d02 iif %d03 proto %d12 %w08/%d10 -> %w09/%d11 flowlabel %x04 tos %d05 scope %d06 flags %x07 ==> dev %s14 gw %w15 err %d01", " table %d00 oif %d02 iif %d03 proto %d12 %w08/%d10 -> %w09/%d11 tos %d05 scope %d06 flags %x07 ==> dev %s14 gw %w15 err %d01", NULL};
static const struct text_known_field fields_251[] = {FIELD("tb_id", U32, 'R', NULL), FIELD("err", S32, 'R', NULL), FIELD("oif", S32, 'R', NULL), FIELD("iif", S32, 'R', NULL), FIELD("proto", U8, 'R', NULL), FIELD("tos", U8, 'R', NULL), FIELD("scope", U8, 'R', NULL), FIELD("flags", U8, 'H', NULL), FIELD("src", ANY, 'w', NULL), FIELD("dst", ANY, 'w', NULL), FIELD("gw4", ANY, '?', NULL), FIELD("gw6", ANY, '?', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("name", TEXT, 's', NULL)};
static const char *const forms_253[] = {"=tb_id=%R00 err=%R01 oif=%R02 iif=%R03 proto=%R04 tos=%R05 scope=%R06 flags=%H07 src=%w08 dst=%w09 gw4=%w10 gw6=%w11 sport=%R12 dport=%R13 name=%s14", " table %d00 oif %d02 iif %d03 proto %d04 %w08/%d12 -> %w09/%d13 tos %d05 scope %d06 flags %x07 ==> dev %s14 gw %*-- err %d01", NULL};
static const struct text_known_field fields_252[] = {FIELD("file", ADDRESS, 'p', NULL), FIELD("i_ino", U64, 'R', NULL), FIELD("s_dev", U32, 'v', NULL), FIELD("old", U32, 'R', NULL), FIELD("new", U32, 'R', NULL)};
static const char *const forms_254[] = {" file=%p00 dev=%v02 ino=0x%X01 old=0x%x03 new=0x%x04", "=file=%R00 i_ino=%R01 s_dev=%R02 old=%R03 new=%R04", "=i_ino=%R01 file=%R00 s_dev=%R02 old=%R03 new=%R04", NULL};
static const struct text_known_field fields_253[] = {FIELD("i_ino", U64, 'R', NULL), FIELD("s_dev", U32, 'v', NULL), FIELD("errseq", U32, 'R', NULL)};
static const char *const forms_255[] = {" dev=%v01 ino=0x%X00 errseq=0x%x02", "=i_ino=%R00 s_dev=%R01 errseq=%R02", NULL};
static const struct text_known_field fields_254[] = {FIELD("ino", U64, 'R', NULL), FIELD("ctime_s", S64, 'R', NULL), FIELD("mtime_s", S64, 'R', NULL), FIELD("dev", U32, 'v', NULL), FIELD("ctime_ns", U32, 'R', NULL), FIELD("mtime_ns", U32, 'R', NULL), FIELD("gen", U32, 'R', NULL)};
static const char *const forms_256[] = {"=ino=%R00 ctime_s=%R01 mtime_s=%R02 dev=%R03 ctime_ns=%R04 mtime_ns=%R05 gen=%R06", " ino=%v03:%D00:%d06 ctime=%D01.%d04 mtime=%D02.%d05", NULL};
static const struct text_known_field fields_255[] = {FIELD("pid", S32, 'R', NULL)};
static const char *const forms_257[] = {" pid=%d00", "=pid=%R00", NULL};
static const struct text_known_field fields_256[] = {FIELD("name", TEXT, 's', NULL), FIELD("cgroup_ino", U64, 'R', NULL), FIELD("frn_bdi_id", U32, 'R', NULL), FIELD("frn_memcg_id", U32, 'R', NULL)};
static const char *const forms_258[] = {" bdi %s00: cgroup_ino=%D01 frn_bdi_id=%d02 frn_memcg_id=%d03", "=name=%s00 cgroup_ino=%R01 frn_bdi_id=%R02 frn_memcg_id=%R03", NULL};
static const struct text_known_field fields_257[] = {FIELD("name", TEXT, 's', NULL), FIELD("ino", U64, 'R', NULL), FIELD("index", U64, 'R', NULL)};
static const char *const forms_259[] = {" bdi %s00: ino=%D01 index=%D02", "=name=%s00 ino=%R01 index=%R02", NULL};
static const struct text_known_field fields_258[] = {FIELD("va_start", U64, 'R', NULL), FIELD("nr_lazy", U64, 'R', NULL), FIELD("nr_lazy_max", U64, 'R', NULL)};
static const char *const forms_260[] = {" va_start=0x%X00 nr_lazy=%D01 nr_lazy_max=%D02", "=va_start=%R00 nr_lazy=%R01 nr_lazy_max=%R02", NULL};
static const struct ks_label labels_47[] = {VALUE(0x11, "END   unlive "), VALUE(0x10, "END   rlq_vol"), VALUE(0xf, "BEGIN rlq_vol"), VALUE(0xe, "END   lookupf"), VALUE(0xd, "END   lookup "), VALUE(0xc, "BEGIN lookup "), VALUE(0xb, "BEGIN io_writ"), VALUE(0xa, "WAIT  io     "), VALUE(0x9, "BEGIN io_resz"), VALUE(0x8, "BEGIN io_read"), VALUE(0x7, "END   io_notl"), VALUE(0x6, "END   io     "), VALUE(0x5, "END   inval  "), VALUE(0x4, "BEGIN inval  "), VALUE(0x3, "UNPIN cache  "), VALUE(0x2, "PIN   cache  "), VALUE(0x1, "END   acq_vol"), VALUE(0x0, "BEGIN acq_vol"), {0}};
static const struct text_known_field fields_259[] = {FIELD("cookie", U32, 'H', NULL), FIELD("ref", S32, 'R', NULL), FIELD("n_accesses", S32, 'R', NULL), FIELD("why", U32, 'l', labels_47)};
static const char *const forms_261[] = {"=cookie=%H00 ref=%R01 n_accesses=%R02 why=%R03", " c=%x00 %l03 r=%d01 a=%d02", NULL};
static const struct text_known_field fields_260[] = {FIELD("cache", U32, 'H', NULL), FIELD("ref", S32, 'R', NULL), FIELD("n_accesses", S32, 'R', NULL), FIELD("why", U32, 'l', labels_47)};
static const char *const forms_262[] = {"=cache=%H00 ref=%R01 n_accesses=%R02 why=%R03", " C=%x00 %l03 r=%d01 a=%d02", NULL};
static const struct text_known_field fields_261[] = {FIELD("volume", U32, 'H', NULL), FIELD("cookie", U32, 'H', NULL), FIELD("ref", S32, 'R', NULL), FIELD("n_accesses", S32, 'R', NULL), FIELD("why", U32, 'l', labels_47)};
static const char *const forms_263[] = {"=volume=%H00 cookie=%H01 ref=%R02 n_accesses=%R03 why=%R04", " V=%x00 c=%x01 %l04 r=%d02 a=%d03", NULL};
static const struct text_known_field fields_262[] = {FIELD("cookie", U32, 'w', NULL), FIELD("volume", U32, 'H', NULL), FIELD("v_ref", S32, 'R', NULL), FIELD("v_n_cookies", S32, 'R', NULL), FIELD("parent", ADDRESS, 'p', NULL), FIELD("name", TEXT, 's', NULL), FIELD("p_usage", S32, 'R', NULL), FIELD("p_n_children", S32, 'R', NULL), FIELD("p_flags", U8, 'H', NULL)};
static const char *const forms_264[] = {"=cookie=%R00 parent=%R04 name=%s05 p_usage=%R06 p_n_children=%R07 p_flags=%H08", "=cookie=%H00 volume=%H01 v_ref=%R02 v_n_cookies=%R03", " c=%p00 p=%p04 pu=%d06 pc=%d07 pf=%x08 n=%s05", " c=%x00 V=%x01 vr=%d02 vc=%d03", NULL};
static const struct text_known_field fields_263[] = {FIELD("cookie", U32, 'H', NULL), FIELD("ref", S32, 'R', NULL), FIELD("n_active", S32, 'R', NULL), FIELD("n_accesses", S32, 'R', NULL), FIELD("why", U32, 'w', NULL)};
static const char *const forms_265[] = {"=cookie=%H00 ref=%R01 n_active=%R02 n_accesses=%R03 why=%R04", " c=%x00 %w04 r=%d01 a=%d03 c=%d02", NULL};
static const struct ks_label labels_48[] = {VALUE(0x7, "PUT vol  "), VALUE(0x6, "PUT relnq"), VALUE(0x5, "PUT pfail"), VALUE(0x4, "PUT cache"), VALUE(0x3, "PUT alvol"), VALUE(0x2, "NEW acq  "), VALUE(0x1, "GET acq  "), VALUE(0x0, "*COLLIDE*"), {0}};
static const struct text_known_field fields_264[] = {FIELD("cache", U32, 'H', NULL), FIELD("usage", S32, 'R', NULL), FIELD("where", U32, 'l', labels_48)};
static const char *const forms_266[] = {"=cache=%H00 usage=%R01 where=%R02", " C=%x00 %l02 r=%d01", NULL};
static const struct text_known_field fields_265[] = {FIELD("cookie", ADDRESS, 'p', NULL), FIELD("page", ADDRESS, 'p', NULL), FIELD("val", ADDRESS, 'p', NULL), FIELD("n", S32, 'R', NULL)};
static const char *const forms_267[] = {"=cookie=%R00 page=%R01 val=%R02 n=%R03", " c=%p00 pg=%p01 val=%p02 n=%d03", NULL};
static const struct ks_label labels_49[] = {VALUE(0x17, "-   work "), VALUE(0x16, "-   x-wth"), VALUE(0x15, "-   x-rlq"), VALUE(0x14, "-   lrudo"), VALUE(0x13, "-   lrudc"), VALUE(0x12, "-   x-lru"), VALUE(0x11, "-   activ"), VALUE(0x10, "PQ  work "), VALUE(0xf, "PUT wthdn"), VALUE(0xe, "PUT relnq"), VALUE(0xd, "PQ  overq"), VALUE(0xc, "PUT obj  "), VALUE(0xb, "PUT lru  "), VALUE(0xa, "PUT hcoll"), VALUE(0x9, "NEW acq  "), VALUE(0x8, "GQ  use  "), VALUE(0x7, "GET lru  "), VALUE(0x6, "GQ  inval"), VALUE(0x4, "GQ  endac"), VALUE(0x5, "GET hcoll"), VALUE(0x3, "GET attch"), VALUE(0x2, "FAILED   "), VALUE(0x1, "DISCARD  "), VALUE(0x0, "*COLLIDE*"), FORMER(0xa, "PUT prn"), FORMER(0x9, "PUT obj"), FORMER(0x8, "PUT rlq"), FORMER(0x7, "PUT dnt"), FORMER(0x6, "PUT nbf"), FORMER(0x5, "GET net"), FORMER(0x4, "GET raq"), FORMER(0x3, "GET obj"), FORMER(0x2, "GET prn"), FORMER(0x1, "DISCARD"), FORMER(0x0, "*COLLISION*"), {0}};
static const struct text_known_field fields_266[] = {FIELD("cookie", U32, 'w', NULL), FIELD("ref", S32, 'R', NULL), FIELD("parent", ADDRESS, 'p', NULL), FIELD("where", U32, 'l', labels_49), FIELD("usage", S32, 'R', NULL), FIELD("n_children", S32, 'R', NULL), FIELD("n_active", S32, 'R', NULL), FIELD("flags", U8, 'H', NULL)};
static const char *const forms_268[] = {"=cookie=%R00 parent=%R02 where=%R03 usage=%R04 n_children=%R05 n_active=%R06 flags=%H07", " %l03 c=%p00 u=%d04 p=%p02 Nc=%d05 Na=%d06 f=%x07", "=cookie=%H00 ref=%R01 where=%R03", " c=%x00 %l03 r=%d01", NULL};
static const struct text_known_field fields_267[] = {FIELD("cookie", ADDRESS, 'p', NULL), FIELD("usage", S32, 'R', NULL), FIELD("n_children", S32, 'R', NULL), FIELD("n_active", S32, 'R', NULL), FIELD("flags", U8, 'H', NULL)};
static const char *const forms_269[] = {"=cookie=%R00 usage=%R01 n_children=%R02 n_active=%R03 flags=%H04", " c=%p00 u=%d01 Nc=%d02 Na=%d03 f=%x04", NULL};
static const struct text_known_field fields_268[] = {FIELD("cookie", ADDRESS, 'p', NULL), FIELD("op", ADDRESS, 'p', NULL), FIELD("results0", U64, 'H', NULL), FIELD("n", S32, 'R', NULL), FIELD("store_limit", U64, 'H', NULL)};
static const char *const forms_270[] = {"=cookie=%R00 op=%R01 results0=%H02 n=%R03 store_limit=%H04", " c=%p00 op=%p01 r0=%X02 n=%d03 sl=%X04", NULL};
static const struct text_known_field fields_269[] = {FIELD("cookie", U32, 'H', NULL), FIELD("new_size", S64, 'H', NULL)};
static const char *const forms_271[] = {"=cookie=%H00 new_size=%H01", " c=%x00 sz=%X01", NULL};
static const struct text_known_field fields_270[] = {FIELD("cookie", ADDRESS, 'p', NULL), FIELD("name", TEXT, 's', NULL)};
static const char *const forms_272[] = {"=cookie=%R00 name=%s01", " c=%p00 n=%s01", NULL};
static const struct text_known_field fields_271[] = {FIELD("cookie", ADDRESS, 'p', NULL), FIELD("op", ADDRESS, 'p', NULL), FIELD("why", U32, 'w', NULL)};
static const char *const forms_273[] = {"=cookie=%R00 op=%R01 why=%R02", " c=%p00 op=%p01 %w02", NULL};
static const struct text_known_field fields_272[] = {FIELD("cookie", ADDRESS, 'p', NULL), FIELD("object", ADDRESS, 'p', NULL), FIELD("state", TEXT, 's', NULL), FIELD("wait", BOOL, 'R', NULL), FIELD("oob", BOOL, 'R', NULL), FIELD("event_num", S8, 'R', NULL)};
static const char *const forms_274[] = {"=cookie=%R00 object=%R01 state=%s02 wait=%R03 oob=%R04 event_num=%R05", " c=%p00 o=%p01 %s02 %*--ev=%d05", NULL};
static const struct text_known_field fields_273[] = {FIELD("cookie", ADDRESS, 'p', NULL), FIELD("page", U64, 'H', NULL), FIELD("why", U32, 'w', NULL)};
static const char *const forms_275[] = {"=cookie=%R00 page=%H01 why=%R02", " c=%p00 %w02 pg=%X01", NULL};
static const struct text_known_field fields_274[] = {FIELD("cookie", ADDRESS, 'p', NULL), FIELD("page", U64, 'H', NULL), FIELD("op", ADDRESS, 'p', NULL), FIELD("what", U32, 'w', NULL)};
static const char *const forms_276[] = {"=cookie=%R00 page=%H01 op=%R02 what=%R03", " c=%p00 %w03 pg=%X01 op=%p02", NULL};
static const struct text_known_field fields_275[] = {FIELD("cookie", U32, 'w', NULL), FIELD("volume", U32, 'H', NULL), FIELD("ref", S32, 'R', NULL), FIELD("parent", ADDRESS, 'p', NULL), FIELD("usage", S32, 'R', NULL), FIELD("n_children", S32, 'R', NULL), FIELD("n_active", S32, 'R', NULL), FIELD("flags", U8, 'H', NULL), FIELD("retire", BOOL, 'R', NULL)};
static const char *const forms_277[] = {"=cookie=%R00 parent=%R03 usage=%R04 n_children=%R05 n_active=%R06 flags=%H07 retire=%R08", "=cookie=%H00 volume=%H01 ref=%R02 n_active=%R06 flags=%H07 retire=%R08", " c=%p00 u=%d04 p=%p03 Nc=%d05 Na=%d06 f=%x07 r=%d08", " c=%x00 V=%x01 r=%d02 U=%d06 f=%x07 rt=%d08", NULL};
static const struct text_known_field fields_276[] = {FIELD("cookie", U32, 'H', NULL), FIELD("old_size", S64, 'H', NULL), FIELD("new_size", S64, 'H', NULL)};
static const char *const forms_278[] = {"=cookie=%H00 old_size=%H01 new_size=%H02", " c=%x00 os=%X01 sz=%X02", NULL};
static const struct ks_label labels_50[] = {VALUE(0xe, "WAIT crea"), VALUE(0xd, "SEE hwake"), VALUE(0xc, "SEE creat"), VALUE(0xb, "PUT withd"), VALUE(0xa, "PUT relnq"), VALUE(0x9, "PUT hcoll"), VALUE(0x8, "PUT creat"), VALUE(0x7, "PUT cook "), VALUE(0x6, "NEW acq  "), VALUE(0x5, "FREE     "), VALUE(0x4, "GET withd"), VALUE(0x3, "GET hcoll"), VALUE(0x2, "GET creat"), VALUE(0x1, "GET cook "), VALUE(0x0, "*COLLIDE*"), {0}};
static const struct text_known_field fields_277[] = {FIELD("volume", U32, 'H', NULL), FIELD("usage", S32, 'R', NULL), FIELD("where", U32, 'l', labels_50)};
static const char *const forms_279[] = {"=volume=%H00 usage=%R01 where=%R02", " V=%x00 %l02 u=%d01", NULL};
static const struct text_known_field fields_278[] = {FIELD("cookie", ADDRESS, 'p', NULL)};
static const char *const forms_280[] = {"=cookie=%R00", " c=%p00", NULL};
static const struct text_known_field fields_279[] = {FIELD("cookie", ADDRESS, 'p', NULL), FIELD("page", U64, 'H', NULL), FIELD("op", ADDRESS, 'p', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_281[] = {"=cookie=%R00 page=%H01 op=%R02 ret=%R03", " c=%p00 pg=%X01 op=%p02 ret=%d03", NULL};
static const struct ks_label labels_51[] = {FLAG(0x1, "ACCESS"), FLAG(0x2, "MODIFY"), FLAG(0x4, "ATTRIB"), FLAG(0x8, "CLOSE_WRITE"), FLAG(0x10, "CLOSE_NOWRITE"), FLAG(0x20, "OPEN"), FLAG(0x40, "MOVED_FROM"), FLAG(0x80, "MOVED_TO"), FLAG(0x100, "CREATE"), FLAG(0x200, "DELETE"), FLAG(0x400, "DELETE_SELF"), FLAG(0x800, "MOVE_SELF"), FLAG(0x1000, "OPEN_EXEC"), FLAG(0x2000, "UNMOUNT"), FLAG(0x4000, "Q_OVERFLOW"), FLAG(0x8000, "ERROR"), FLAG(0x10000, "OPEN_PERM"), FLAG(0x20000, "ACCESS_PERM"), FLAG(0x40000, "OPEN_EXEC_PERM"), FLAG(0x100000, "PRE_ACCESS"), FLAG(0x1000000, "MNT_ATTACH"), FLAG(0x2000000, "MNT_DETACH"), FLAG(0x8000000, "EVENT_ON_CHILD"), FLAG(0x10000000, "RENAME"), FLAG(0x20000000, "DN_MULTISHOT"), FLAG(0x40000000, "ISDIR"), {0}};
static const struct text_known_field fields_280[] = {FIELD("mask", U32, 'R', labels_51), FIELD("dir_ino", U64, 'R', NULL), FIELD("ino", U64, 'R', NULL), FIELD("s_dev", U32, 'v', NULL), FIELD("data_type", S32, 'R', NULL), FIELD("cookie", U32, 'R', NULL), FIELD("file_name", TEXT, 's', NULL)};
static const char *const forms_282[] = {"=mask=%R00 dir_ino=%R01 ino=%R02 s_dev=%R03 data_type=%R04 cookie=%R05 file_name=%s06", " dev=%v03 dir=%D01 ino=%D02 data_type=%d04 cookie=0x%x05 mask=0x%x00 %*-- name=%s06", NULL};
static const struct text_known_field fields_281[] = {FIELD("ino", U64, 'R', NULL), FIELD("data_size", U64, 'R', NULL), FIELD("tree_size", U64, 'R', NULL), FIELD("merkle_block", U32, 'R', NULL), FIELD("num_levels", U32, 'R', NULL)};
static const char *const forms_283[] = {"=ino=%R00 data_size=%R01 tree_size=%R02 merkle_block=%R03 num_levels=%R04", " ino %D00 data_size %D01 tree_size %D02 merkle_block %d03 levels %d04", NULL};
static const struct text_known_field fields_282[] = {FIELD("ino", U64, 'R', NULL), FIELD("data_pos", U64, 'R', NULL), FIELD("hblock_idx", U64, 'R', NULL), FIELD("level", U32, 'R', NULL), FIELD("hidx", U32, 'R', NULL)};
static const char *const forms_284[] = {" ino %D00 data_pos %D01 hblock_idx %D02 level %d03 hidx %d04", "=ino=%R00 data_pos=%R01 hblock_idx=%R02 level=%R03 hidx=%R04", NULL};
static const struct text_known_field fields_283[] = {FIELD("ino", U64, 'R', NULL), FIELD("data_size", U64, 'R', NULL), FIELD("tree_size", U64, 'R', NULL), FIELD("merkle_block", U32, 'R', NULL), FIELD("levels", U32, 'R', NULL), FIELD("root_hash", ANY, 'w', NULL), FIELD("file_digest", ANY, 'w', NULL)};
static const char *const forms_285[] = {"=ino=%R00 data_size=%R01 tree_size=%R02 merkle_block=%R03 levels=%R04 root_hash=%w05 file_digest=%w06", " ino %D00 data_size %D01 tree_size %D02 merkle_block %d03 levels %d04 root_hash %w05 digest %w06", NULL};
static const struct text_known_field fields_284[] = {FIELD("ino", U64, 'R', NULL), FIELD("data_pos", U64, 'R', NULL), FIELD("merkle_block", U32, 'R', NULL)};
static const char *const forms_286[] = {" ino %D00 data_pos %D01 merkle_block %d02", "=ino=%R00 data_pos=%R01 merkle_block=%R02", NULL};
static const struct text_known_field fields_285[] = {FIELD("ino", U64, 'R', NULL), FIELD("hblock_idx", U64, 'R', NULL), FIELD("level", U32, 'R', NULL), FIELD("hidx", U32, 'R', NULL)};
static const char *const forms_287[] = {" ino %D00 hblock_idx %D01 level %d02 hidx %d03", "=ino=%R00 hblock_idx=%R01 level=%R02 hidx=%R03", NULL};
static const struct text_known_field fields_286[] = {FIELD("ip", U64, 'w', NULL), FIELD("parent_ip", U64, 'w', NULL), FIELD("count", U16, 'R', NULL), FIELD("top_delta_ts", U16, 'R', NULL), FIELD("bottom_delta_ts", U32, 'R', NULL)};
static const char *const forms_288[] = {"=ip=%S00 parent_ip=%S01 count=%R02 top_delta_ts=%R03 bottom_delta_ts=%R04", " %f00 <-%f01 (repeats: %d02, last_ts:%*--)", " %S00 <-%S01\t(repeats:%d02  delta: -%D--)", NULL};
static const char *const forms_289[] = {" --> %S00 (%D01)", NULL};
static const struct text_known_field fields_287[] = {FIELD("func", ANY, 'f', NULL), FIELD("depth", S32, 'R', NULL), FIELD("duration", S64, 'R', NULL), FIELD("retaddr", ANY, 'f', NULL), FIELD("retval", U64, 'R', NULL), FIELD("calltime", U64, 'H', NULL), FIELD("rettime", U64, 'H', NULL)};
static const char *const forms_290[] = {" <-- %S00 (%d01) (start: %X05  end: %X06) over: %*--", NULL};
static const struct text_known_field fields_288[] = {FIELD("ip", ANY, 'f', NULL), FIELD("parent_ip", ANY, 'f', NULL)};
static const struct text_known_field fields_289[] = {FIELD("connection", U32, 'R', NULL), FIELD("unique", U64, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("error", S32, 'R', NULL)};
static const char *const forms_291[] = {"=connection=%R00 unique=%R01 len=%R02 error=%R03", " connection %d00 req %D01 len %d02 error %d03", NULL};
static const struct ks_label labels_52[] = {VALUE(0x1000, "CUSE_INIT"), VALUE(0x34, "FUSE_STATX"), VALUE(0x33, "FUSE_TMPFILE"), VALUE(0x32, "FUSE_SYNCFS"), VALUE(0x31, "FUSE_REMOVEMAPPING"), VALUE(0x30, "FUSE_SETUPMAPPING"), VALUE(0x2f, "FUSE_COPY_FILE_RANGE"), VALUE(0x2e, "FUSE_LSEEK"), VALUE(0x2d, "FUSE_RENAME2"), VALUE(0x2c, "FUSE_READDIRPLUS"), VALUE(0x2b, "FUSE_FALLOCATE"), VALUE(0x2a, "FUSE_BATCH_FORGET"), VALUE(0x29, "FUSE_NOTIFY_REPLY"), VALUE(0x28, "FUSE_POLL"), VALUE(0x27, "FUSE_IOCTL"), VALUE(0x26, "FUSE_DESTROY"), VALUE(0x25, "FUSE_BMAP"), VALUE(0x24, "FUSE_INTERRUPT"), VALUE(0x23, "FUSE_CREATE"), VALUE(0x22, "FUSE_ACCESS"), VALUE(0x21, "FUSE_SETLKW"), VALUE(0x20, "FUSE_SETLK"), VALUE(0x1f, "FUSE_GETLK"), VALUE(0x1e, "FUSE_FSYNCDIR"), VALUE(0x1d, "FUSE_RELEASEDIR"), VALUE(0x1c, "FUSE_READDIR"), VALUE(0x1b, "FUSE_OPENDIR"), VALUE(0x1a, "FUSE_INIT"), VALUE(0x19, "FUSE_FLUSH"), VALUE(0x18, "FUSE_REMOVEXATTR"), VALUE(0x17, "FUSE_LISTXATTR"), VALUE(0x16, "FUSE_GETXATTR"), VALUE(0x15, "FUSE_SETXATTR"), VALUE(0x14, "FUSE_FSYNC"), VALUE(0x12, "FUSE_RELEASE"), VALUE(0x11, "FUSE_STATFS"), VALUE(0x10, "FUSE_WRITE"), VALUE(0xf, "FUSE_READ"), VALUE(0xe, "FUSE_OPEN"), VALUE(0xd, "FUSE_LINK"), VALUE(0xc, "FUSE_RENAME"), VALUE(0xb, "FUSE_RMDIR"), VALUE(0xa, "FUSE_UNLINK"), VALUE(0x9, "FUSE_MKDIR"), VALUE(0x8, "FUSE_MKNOD"), VALUE(0x6, "FUSE_SYMLINK"), VALUE(0x5, "FUSE_READLINK"), VALUE(0x4, "FUSE_SETATTR"), VALUE(0x3, "FUSE_GETATTR"), VALUE(0x2, "FUSE_FORGET"), VALUE(0x1, "FUSE_LOOKUP"), {0}};
static const struct text_known_field fields_290[] = {FIELD("connection", U32, 'R', NULL), FIELD("unique", U64, 'R', NULL), FIELD("opcode", U32, 'R', labels_52), FIELD("len", U32, 'R', NULL)};
static const char *const forms_292[] = {" connection %d00 req %D01 opcode %d02 (%*--) len %d03", "=connection=%R00 unique=%R01 opcode=%R02 len=%R03", NULL};
static const struct text_known_field fields_291[] = {FIELD("connection", U32, 'R', NULL), FIELD("unique", U64, 'R', NULL), FIELD("opcode", U32, 'R', labels_52)};
static const char *const forms_293[] = {" connection %d00 req %D01 opcode %d02 (%*--)", "=connection=%R00 unique=%R01 opcode=%R02", NULL};
static const struct text_known_field fields_292[] = {FIELD("i_ino", U64, 'R', NULL), FIELD("wcount", S32, 'R', NULL), FIELD("rcount", S32, 'R', NULL), FIELD("icount", S32, 'R', NULL), FIELD("s_dev", U32, 'R', NULL), FIELD("owner", U64, 'p', NULL), FIELD("flags", U32, 'l', labels_7), FIELD("type", U8, 'l', labels_8), FIELD("fl_owner", U64, 'R', NULL), FIELD("fl_flags", U32, 'R', labels_9), FIELD("fl_type", U8, 'R', labels_8), FIELD("dev", ANY, '?', NULL)};
static const char *const forms_294[] = {" dev=0x%?11 ino=0x%X00 wcount=%d01 rcount=%d02 icount=%d03 fl_owner=%p05 fl_flags=%l06 fl_type=%l07", "=i_ino=%R00 wcount=%R01 rcount=%R02 icount=%R03 s_dev=%R04 fl_owner=%R08 fl_flags=%R09 fl_type=%R10", "=i_ino=%R00 wcount=%R01 rcount=%R02 icount=%R03 s_dev=%R04 owner=%R05 flags=%R06 type=%R07", "=i_ino=%R00 owner=%R05 s_dev=%R04 wcount=%R01 rcount=%R02 icount=%R03 flags=%R06 type=%R07", NULL};
static const struct text_known_field fields_293[] = {FIELD("data_ack", U64, 'R', NULL), FIELD("data_seq", U64, 'R', NULL), FIELD("subflow_seq", U32, 'R', NULL), FIELD("data_len", U16, 'R', NULL), FIELD("csum", U16, 'H', NULL), FIELD("use_map", U8, 'R', NULL), FIELD("dsn64", U8, 'R', NULL), FIELD("data_fin", U8, 'R', NULL), FIELD("use_ack", U8, 'R', NULL), FIELD("ack64", U8, 'R', NULL), FIELD("mpc_map", U8, 'R', NULL), FIELD("frozen", U8, 'R', NULL), FIELD("reset_transient", U8, 'R', NULL), FIELD("reset_reason", U8, 'R', NULL), FIELD("csum_reqd", U8, 'R', NULL), FIELD("infinite_map", U8, 'R', NULL)};
static const char *const forms_295[] = {" data_ack=%D00 data_seq=%D01 subflow_seq=%d02 data_len=%d03 csum=%x04 use_map=%d05 dsn64=%d06 data_fin=%d07 use_ack=%d08 ack64=%d09 mpc_map=%d10 frozen=%d11 reset_transient=%d12 reset_reason=%d13 csum_reqd=%d14 infinite_map=%d15", "=data_ack=%R00 data_seq=%R01 subflow_seq=%R02 data_len=%R03 csum=%H04 use_map=%R05 dsn64=%R06 data_fin=%R07 use_ack=%R08 ack64=%R09 mpc_map=%R10 frozen=%R11 reset_transient=%R12 reset_reason=%R13 csum_reqd=%R14 infinite_map=%R15", NULL};
static const struct text_known_field fields_294[] = {FIELD("nr_dirty", U64, 'R', NULL), FIELD("nr_writeback", U64, 'R', NULL), FIELD("background_thresh", U64, 'R', NULL), FIELD("dirty_thresh", U64, 'R', NULL), FIELD("dirty_limit", U64, 'R', NULL), FIELD("nr_dirtied", U64, 'R', NULL), FIELD("nr_written", U64, 'R', NULL)};
static const char *const forms_296[] = {"=nr_dirty=%R00 nr_writeback=%R01 background_thresh=%R02 dirty_thresh=%R03 dirty_limit=%R04 nr_dirtied=%R05 nr_written=%R06", " dirty=%D00 writeback=%D01 bg_thresh=%D02 thresh=%D03 limit=%D04 dirtied=%D05 written=%D06", NULL};
static const struct text_known_field fields_295[] = {FIELD("gpio", U32, 'R', NULL), FIELD("in", S32, 'w', NULL), FIELD("err", S32, 'R', NULL)};
static const char *const forms_297[] = {"=gpio=%R00 in=%R01 err=%R02", " %d00 %w01 (%d02)", NULL};
static const struct text_known_field fields_296[] = {FIELD("gpio", U32, 'R', NULL), FIELD("get", S32, 'w', NULL), FIELD("value", S32, 'R', NULL)};
static const char *const forms_298[] = {"=gpio=%R00 get=%R01 value=%R02", " %d00 %w01 %d02", NULL};
static const struct ks_label labels_53[] = {VALUE(0x1, "grow"), VALUE(0x0, "shrink"), {0}};
static const struct text_known_field fields_297[] = {FIELD("grow", BOOL, 'c', labels_53), FIELD("new", U32, 'R', NULL), FIELD("old", U32, 'R', NULL)};
static const char *const forms_299[] = {" halt_poll_ns %d01 (%c00 %d02)", "=grow=%R00 new=%R01 old=%R02", NULL};
static const struct text_known_field fields_298[] = {FIELD("addr", U64, 'H', NULL), FIELD("gfn", U64, 'H', NULL), FIELD("access", U32, 'H', NULL)};
static const char *const forms_300[] = {" addr:%X00 gfn %X01 access %x02", "=addr=%H00 gfn=%H01 access=%H02", NULL};
static const struct text_known_field fields_299[] = {FIELD("req", ADDRESS, 'p', NULL), FIELD("sk", ADDRESS, 'p', NULL), FIELD("netns_ino", U32, 'R', NULL)};
static const char *const forms_301[] = {"=req=%R00 sk=%R01 netns_ino=%R02", " req=%p00 sk=%p01", NULL};
static const struct text_known_field fields_300[] = {FIELD("req", ADDRESS, 'p', NULL), FIELD("sk", ADDRESS, 'p', NULL), FIELD("fd", S32, 'R', NULL), FIELD("netns_ino", U32, 'R', NULL)};
static const char *const forms_302[] = {"=req=%R00 sk=%R01 fd=%R02 netns_ino=%R03", " req=%p00 sk=%p01 fd=%d02", NULL};
static const struct text_known_field fields_301[] = {FIELD("req", ADDRESS, 'p', NULL), FIELD("sk", ADDRESS, 'p', NULL), FIELD("err", S32, 'R', NULL), FIELD("netns_ino", U32, 'R', NULL)};
static const char *const forms_303[] = {"=req=%R00 sk=%R01 err=%R02 netns_ino=%R03", " req=%p00 sk=%p01 err=%d02", NULL};
static const struct text_known_field fields_302[] = {FIELD("req", ADDRESS, 'p', NULL), FIELD("sk", ADDRESS, 'p', NULL), FIELD("status", S32, 'R', NULL), FIELD("netns_ino", U32, 'R', NULL)};
static const char *const forms_304[] = {"=req=%R00 sk=%R01 status=%R02 netns_ino=%R03", " req=%p00 sk=%p01 status=%d02", NULL};
static const struct text_known_field fields_303[] = {FIELD("hrtimer", ADDRESS, 'p', NULL)};
static const char *const forms_305[] = {" hrtimer=%p00", "=hrtimer=%R00", NULL};
static const struct text_known_field fields_304[] = {FIELD("hrtimer", ADDRESS, 'p', NULL), FIELD("now", S64, 'R', NULL), FIELD("function", ADDRESS, 'S', NULL)};
static const char *const forms_306[] = {" hrtimer=%p00 function=%S02 now=%D01", " hrtimer=%p00 now=%D01 function=%S02", "=hrtimer=%R00 now=%R01 function=%S02", NULL};
static const struct ks_label labels_54[] = {VALUE(0xb, "CLOCK_TAI"), VALUE(0x7, "CLOCK_BOOTTIME"), VALUE(0x1, "CLOCK_MONOTONIC"), VALUE(0x0, "CLOCK_REALTIME"), {0}};
static const struct text_known_field fields_305[] = {FIELD("hrtimer", ADDRESS, 'p', NULL), FIELD("clockid", S32, 'l', labels_54), FIELD("mode", U32, 'w', NULL)};
static const char *const forms_307[] = {" hrtimer=%p00 clockid=%l01 mode=%w02", "=hrtimer=%R00 clockid=%R01 mode=%R02", NULL};
static const struct text_known_field fields_306[] = {FIELD("next_event", S64, 'R', NULL), FIELD("deferred", BOOL, 'R', NULL)};
static const char *const forms_308[] = {" next_event=%D00 deferred=%d01", "=next_event=%R00 deferred=%R01", NULL};
static const struct text_known_field fields_307[] = {FIELD("hrtimer", ADDRESS, 'p', NULL), FIELD("function", ADDRESS, 'S', NULL), FIELD("expires", S64, 'R', NULL), FIELD("softexpires", S64, 'R', NULL), FIELD("mode", U32, 'w', NULL), FIELD("was_armed", BOOL, 'R', NULL)};
static const char *const forms_309[] = {" hrtimer=%p00 function=%S01 expires=%D02 softexpires=%D03 mode=%w04 was_armed=%d05", "=hrtimer=%R00 function=%S01 expires=%R02 softexpires=%R03 mode=%R04 was_armed=%R05", " hrtimer=%p00 function=%S01 expires=%D02 softexpires=%D03 mode=%w04", "=hrtimer=%R00 function=%S01 expires=%R02 softexpires=%R03 mode=%R04", " hrtimer=%p00 function=%S01 expires=%D02 softexpires=%D03", NULL};
static const struct text_known_field fields_308[] = {FIELD("addr", U64, 'R', NULL), FIELD("pmd", U64, 'R', NULL)};
static const char *const forms_310[] = {" Set pmd with 0x%X00 with 0x%X01", "=addr=%R00 pmd=%R01", NULL};
static const struct text_known_field fields_309[] = {FIELD("addr", U64, 'R', NULL), FIELD("pte", U64, 'R', NULL), FIELD("clr", U64, 'R', NULL), FIELD("set", U64, 'R', NULL)};
static const char *const forms_311[] = {" hugepage update at addr 0x%X00 and pte = 0x%X01 clr = 0x%X02, set = 0x%X03", "=addr=%R00 pte=%R01 clr=%R02 set=%R03", NULL};
static const struct text_known_field fields_310[] = {FIELD("ino", U64, 'R', NULL), FIELD("dir", U64, 'R', NULL), FIELD("dev", U32, 'v', NULL), FIELD("mode", U16, 'O', NULL)};
static const char *const forms_312[] = {" dev %v02 ino %D00 dir %D01 mode 0%o03", "=ino=%R00 dir=%R01 dev=%R02 mode=%O03", NULL};
static const struct text_known_field fields_311[] = {FIELD("ino", U64, 'R', NULL), FIELD("size", S64, 'R', NULL), FIELD("blocks", U64, 'R', NULL), FIELD("dev", U32, 'v', NULL), FIELD("nlink", U32, 'R', NULL), FIELD("seals", U32, 'R', NULL), FIELD("mode", U16, 'O', NULL)};
static const char *const forms_313[] = {" dev %v03 ino %D00 mode 0%o06 size %D01 nlink %d04 seals %d05 blocks %D02", "=ino=%R00 size=%R01 blocks=%R02 dev=%R03 nlink=%R04 seals=%R05 mode=%O06", NULL};
static const struct text_known_field fields_312[] = {FIELD("ino", U64, 'R', NULL), FIELD("offset", S64, 'R', NULL), FIELD("len", S64, 'R', NULL), FIELD("size", S64, 'R', NULL), FIELD("dev", U32, 'v', NULL), FIELD("mode", S32, 'O', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_314[] = {" dev %v04 ino %D00 mode 0%o05 offset %D01 len %D02 size %D03 ret %d06", "=ino=%R00 offset=%R01 len=%R02 size=%R03 dev=%R04 mode=%O05 ret=%R06", NULL};
static const struct text_known_field fields_313[] = {FIELD("ino", U64, 'R', NULL), FIELD("old_size", S64, 'R', NULL), FIELD("ia_size", S64, 'R', NULL), FIELD("dev", U32, 'v', NULL), FIELD("d_len", U32, 'R', NULL), FIELD("d_name", TEXT, 's', NULL), FIELD("ia_valid", U32, 'H', NULL), FIELD("ia_mode", U32, 'O', NULL)};
static const char *const forms_315[] = {"=ino=%R00 old_size=%R01 ia_size=%R02 dev=%R03 d_len=%R04 d_name=%s05 ia_valid=%R06 ia_mode=%O07", " dev %v03 ino %D00 name %s05 valid %x06 mode 0%o07 old_size %D01 size %D02", NULL};
static const struct text_known_field fields_314[] = {FIELD("duration", U64, 'R', NULL), FIELD("outer_duration", U64, 'R', NULL), FIELD("nmi_total_ts", U64, 'R', NULL), FIELD("tv_sec", S64, 'R', NULL), FIELD("tv_nsec", S64, 'R', NULL), FIELD("nmi_count", U32, 'R', NULL), FIELD("seqnum", U32, 'R', NULL), FIELD("count", U32, 'R', NULL)};
static const char *const forms_316[] = {"=duration=%R00 outer_duration=%R01 nmi_total_ts=%R02 tv_sec=%R03 tv_nsec=%R04 nmi_count=%R05 seqnum=%R06 count=%R07", " #%d06%_--inner/outer(us): %D00/%D01%_--ts:%D03.%D04 count:%d07 nmi-total:%D02 nmi-count:%d05", " cnt:%d06\tts:%D03.%D04\tinner:%D00\touter:%D01\tcount:%d07\tnmi-ts:%D02\tnmi-count:%d05", " #%d06%_--inner/outer(us): %D00/%D01%_--ts:%D03.%D04 nmi-total:%D02 nmi-count:%d05", " #%d06%_--inner/outer(us): %D00/%D01%_--ts:%D03.%D04 count:%d07 nmi-count:%d05", " #%d06%_--inner/outer(us): %D00/%D01%_--ts:%D03.%D04 count:%d07", " #%d06%_--inner/outer(us): %D00/%D01%_--ts:%D03.%D04", NULL};
static const struct text_known_field fields_315[] = {FIELD("index", S32, 'R', NULL), FIELD("attr_name", TEXT, 's', NULL), FIELD("val", S64, 'R', NULL)};
static const char *const forms_317[] = {" index=%d00, attr_name=%s01, val=%D02", "=index=%R00 attr_name=%s01 val=%R02", NULL};
static const struct text_known_field fields_316[] = {FIELD("index", S32, 'R', NULL), FIELD("attr_name", TEXT, 's', NULL), FIELD("label", TEXT, 's', NULL)};
static const char *const forms_318[] = {" index=%d00, attr_name=%s01, val=%s02", "=index=%R00 attr_name=%s01 label=%s02", NULL};
static const struct text_known_field fields_317[] = {FIELD("ncpus", U32, 'R', NULL), FIELD("mm", ADDRESS, 'p', NULL), FIELD("addr", U64, 'H', NULL), FIELD("end", U64, 'H', NULL)};
static const char *const forms_319[] = {" ncpus %d00 mm %p01 addr %X02, end %X03", "=ncpus=%R00 mm=%R01 addr=%H02 end=%H03", NULL};
static const struct text_known_field fields_318[] = {FIELD("as", U64, 'H', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_320[] = {" address space %X00 ret %d01", "=as=%H00 ret=%R01", NULL};
static const struct text_known_field fields_319[] = {FIELD("ncpus", U32, 'R', NULL), FIELD("vector", S32, 'H', NULL)};
static const char *const forms_321[] = {" ncpus %d00 vector %x01", "=ncpus=%R00 vector=%H01", NULL};
static const struct text_known_field fields_320[] = {FIELD("cpu", S32, 'R', NULL), FIELD("vector", S32, 'H', NULL)};
static const char *const forms_322[] = {" cpu %d00 vector %x01", "=cpu=%R00 vector=%H01", NULL};
static const struct text_known_field fields_321[] = {FIELD("adapter_nr", S32, 'R', NULL), FIELD("msg_nr", U16, 'R', NULL), FIELD("addr", U16, 'H', NULL), FIELD("flags", U16, 'H', NULL), FIELD("len", U16, 'R', NULL)};
static const char *const forms_323[] = {"=adapter_nr=%R00 msg_nr=%R01 addr=%H02 flags=%H03 len=%R04", " i2c-%d00 #%d01 a=%x02 f=%x03 l=%d04", NULL};
static const struct text_known_field fields_322[] = {FIELD("adapter_nr", S32, 'R', NULL), FIELD("msg_nr", U16, 'R', NULL), FIELD("addr", U16, 'H', NULL), FIELD("flags", U16, 'H', NULL), FIELD("len", U16, 'R', NULL), FIELD("buf", ANY, 'w', NULL)};
static const char *const forms_324[] = {"=adapter_nr=%R00 msg_nr=%R01 addr=%H02 flags=%H03 len=%R04 buf=%w05", " i2c-%d00 #%d01 a=%x02 f=%x03 l=%d04 [%w05]", NULL};
static const struct text_known_field fields_323[] = {FIELD("adapter_nr", S32, 'R', NULL), FIELD("nr_msgs", U16, 'R', NULL), FIELD("ret", S16, 'R', NULL)};
static const char *const forms_325[] = {"=adapter_nr=%R00 nr_msgs=%R01 ret=%R02", " i2c-%d00 n=%d01 ret=%d02", NULL};
static const struct text_known_field fields_324[] = {FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("type", S32, 'R', NULL), FIELD("code", S32, 'R', NULL), FIELD("saddr", ANY, 'w', NULL), FIELD("daddr", ANY, 'w', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("ulen", U16, 'R', NULL)};
static const char *const forms_326[] = {"=skbaddr=%R00 type=%R01 code=%R02 saddr=%w03 daddr=%w04 sport=%R05 dport=%R06 ulen=%R07", " icmp_send: type=%d01, code=%d02. From %w03:%d05 to %w04:%d06 ulen=%d07 skbaddr=%p00", NULL};
static const struct ks_label labels_55[] = {VALUE(0xa, "AF_INET6"), VALUE(0x2, "AF_INET"), {0}};
static const struct ks_label labels_56[] = {VALUE(0x106, "IPPROTO_MPTCP"), VALUE(0x84, "IPPROTO_SCTP"), VALUE(0x21, "IPPROTO_DCCP"), VALUE(0x6, "IPPROTO_TCP"), {0}};
static const struct text_known_field fields_325[] = {FIELD("error", S32, 'R', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("family", U16, 'l', labels_55), FIELD("protocol", U16, 'l', labels_56), FIELD("saddr", ANY, 'w', NULL), FIELD("daddr", ANY, 'w', NULL), FIELD("saddr_v6", ANY, '?', NULL), FIELD("daddr_v6", ANY, '?', NULL), FIELD("saddrv6", ANY, '?', NULL), FIELD("daddrv6", ANY, '?', NULL)};
static const char *const forms_327[] = {"=error=%R00 sport=%R01 dport=%R02 family=%R03 protocol=%R04 saddr=%w05 daddr=%w06 saddr_v6=%w07 daddr_v6=%w08", " family=%l03 protocol=%l04 sport=%d01 dport=%d02 saddr=%w05 daddr=%w06 saddrv6=%?09 daddrv6=%?10 error=%d00", NULL};
static const struct ks_label labels_57[] = {VALUE(0xc, "TCP_NEW_SYN_RECV"), VALUE(0xb, "TCP_CLOSING"), VALUE(0xa, "TCP_LISTEN"), VALUE(0x9, "TCP_LAST_ACK"), VALUE(0x8, "TCP_CLOSE_WAIT"), VALUE(0x7, "TCP_CLOSE"), VALUE(0x6, "TCP_TIME_WAIT"), VALUE(0x5, "TCP_FIN_WAIT2"), VALUE(0x4, "TCP_FIN_WAIT1"), VALUE(0x3, "TCP_SYN_RECV"), VALUE(0x2, "TCP_SYN_SENT"), VALUE(0x1, "TCP_ESTABLISHED"), {0}};
static const struct text_known_field fields_326[] = {FIELD("skaddr", ADDRESS, 'R', NULL), FIELD("oldstate", S32, 'l', labels_57), FIELD("newstate", S32, 'l', labels_57), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("family", U16, 'l', labels_55), FIELD("protocol", U16, 'l', labels_56), FIELD("saddr", ANY, 'w', NULL), FIELD("daddr", ANY, 'w', NULL), FIELD("saddr_v6", ANY, '?', NULL), FIELD("daddr_v6", ANY, '?', NULL), FIELD("saddrv6", ANY, '?', NULL), FIELD("daddrv6", ANY, '?', NULL)};
static const char *const forms_328[] = {"=skaddr=%R00 oldstate=%R01 newstate=%R02 sport=%R03 dport=%R04 family=%R05 protocol=%R06 saddr=%w07 daddr=%w08 saddr_v6=%w09 daddr_v6=%w10", " family=%l05 protocol=%l06 sport=%d03 dport=%d04 saddr=%w07 daddr=%w08 saddrv6=%?11 daddrv6=%?12 oldstate=%l01 newstate=%l02", NULL};
static const struct text_known_field fields_327[] = {FIELD("func", U64, 'S', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_329[] = {" func=%S00 ret=%d01", "=func=%S00 ret=%R01", NULL};
static const struct text_known_field fields_328[] = {FIELD("level", TEXT, 's', NULL)};
static const char *const forms_330[] = {" level=%s00", "=level=%s00", NULL};
static const struct text_known_field fields_329[] = {FIELD("func", U64, 'S', NULL)};
static const char *const forms_331[] = {" func=%S00", "=func=%S00", NULL};
static const struct text_known_field fields_330[] = {FIELD("name", TEXT, 's', NULL), FIELD("ino", U64, 'R', NULL), FIELD("cgroup_ino", U64, 'R', NULL), FIELD("history", U32, 'R', NULL)};
static const char *const forms_332[] = {" bdi %s00: ino=%D01 cgroup_ino=%D02 history=0x%x03", "=name=%s00 ino=%R01 cgroup_ino=%R02 history=%R03", NULL};
static const struct text_known_field fields_331[] = {FIELD("name", TEXT, 's', NULL), FIELD("ino", U64, 'R', NULL), FIELD("old_cgroup_ino", U64, 'R', NULL), FIELD("new_cgroup_ino", U64, 'R', NULL)};
static const char *const forms_333[] = {" bdi %s00: ino=%D01 old_cgroup_ino=%D02 new_cgroup_ino=%D03", "=name=%s00 ino=%R01 old_cgroup_ino=%R02 new_cgroup_ino=%R03", NULL};
static const struct text_known_field fields_332[] = {FIELD("name", TEXT, 's', NULL), FIELD("old_cgroup_ino", U64, 'R', NULL), FIELD("new_cgroup_ino", U64, 'R', NULL), FIELD("count", U32, 'R', NULL)};
static const char *const forms_334[] = {" bdi %s00: old_cgroup_ino=%D01 new_cgroup_ino=%D02 count=%d03", "=name=%s00 old_cgroup_ino=%R01 new_cgroup_ino=%R02 count=%R03", NULL};
static const struct text_known_field fields_333[] = {FIELD("device", TEXT, 's', NULL), FIELD("driver", TEXT, 's', NULL), FIELD("iova", U64, 'R', NULL), FIELD("flags", S32, 'R', NULL)};
static const char *const forms_335[] = {"=device=%s00 driver=%s01 iova=%R02 flags=%R03", " IOMMU:%s01 %s00 iova=0x%X02 flags=0x%x03", NULL};
static const struct text_known_field fields_334[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("req", ADDRESS, 'p', NULL), FIELD("user_data", U64, 'R', NULL), FIELD("res", S32, 'R', NULL), FIELD("cflags", U32, 'H', NULL), FIELD("extra1", U64, 'R', NULL), FIELD("extra2", U64, 'R', NULL)};
static const char *const forms_336[] = {" ring %p00, req %p01, user_data 0x%X02, result %d03, cflags 0x%x04 extra1 %D05 extra2 %D06", "=ctx=%R00 req=%R01 user_data=%R02 res=%R03 cflags=%R04 extra1=%R05 extra2=%R06", " ring %p00, user_data 0x%X02, result %d03, cflags %x04", "=ctx=%R00 user_data=%R02 res=%R03 cflags=%H04", NULL};
static const struct text_known_field fields_335[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("user_data", U64, 'R', NULL), FIELD("res", S32, 'R', NULL), FIELD("cflags", U32, 'R', NULL), FIELD("ocqe", ADDRESS, 'p', NULL)};
static const char *const forms_337[] = {" ring %p00, user_data 0x%X01, res %d02, cflags 0x%x03, overflow_cqe %p04", "=ctx=%R00 user_data=%R01 res=%R02 cflags=%R03 ocqe=%R04", NULL};
static const struct text_known_field fields_336[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("min_events", S32, 'R', NULL)};
static const char *const forms_338[] = {" ring %p00, min_events %d01", "=ctx=%R00 min_events=%R01", NULL};
static const struct text_known_field fields_337[] = {FIELD("fd", S32, 'R', NULL), FIELD("ctx", ADDRESS, 'p', NULL), FIELD("sq_entries", U32, 'R', NULL), FIELD("cq_entries", U32, 'R', NULL), FIELD("flags", U32, 'R', NULL)};
static const char *const forms_339[] = {" ring %p01, fd %d00 sq size %d02, cq size %d03, flags 0x%x04", "=fd=%R00 ctx=%R01 sq_entries=%R02 cq_entries=%R03 flags=%R04", " ring %p01, fd %d00 sq size %d02, cq size %d03, flags %d04", NULL};
static const struct text_known_field fields_338[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("req", ADDRESS, 'p', NULL), FIELD("data", U64, 'R', NULL), FIELD("opcode", U8, 'R', NULL), FIELD("op_str", TEXT, 's', NULL)};
static const char *const forms_340[] = {" ring %p00, request %p01, user_data 0x%X02, opcode %s04", "=ctx=%R00 req=%R01 data=%R02 opcode=%R03 op_str=%s04", " ring %p00, request %p01 user_data %D02", "=ctx=%R00 req=%R01 data=%R02", NULL};
static const struct text_known_field fields_339[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("req", ADDRESS, 'p', NULL), FIELD("user_data", U64, 'R', NULL), FIELD("opcode", U8, 'R', NULL), FIELD("link", ADDRESS, 'p', NULL), FIELD("op_str", TEXT, 's', NULL)};
static const char *const forms_341[] = {" ring %p00, request %p01, user_data 0x%X02, opcode %s05, link %p04", "=ctx=%R00 req=%R01 user_data=%R02 opcode=%R03 link=%R04 op_str=%s05", " request %p01, link %p04", "=req=%R01 link=%R04", NULL};
static const struct text_known_field fields_340[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("req", ADDRESS, 'p', NULL), FIELD("user_data", U64, 'R', NULL), FIELD("fd", S32, 'R', NULL)};
static const char *const forms_342[] = {" ring %p00, req %p01, user_data 0x%X02, fd %d03", "=ctx=%R00 req=%R01 user_data=%R02 fd=%R03", " ring %p00, fd %d03", "=ctx=%R00 fd=%R03", NULL};
static const struct text_known_field fields_341[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("req", ADDRESS, 'p', NULL), FIELD("target_req", ADDRESS, 'p', NULL)};
static const char *const forms_343[] = {" ring %p00, request %p01 linked after %p02", "=ctx=%R00 req=%R01 target_req=%R02", NULL};
static const struct text_known_field fields_342[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("count", S32, 'R', NULL), FIELD("loops", U32, 'R', NULL)};
static const char *const forms_344[] = {" ring %p00, count %d01, loops %d02", "=ctx=%R00 count=%R01 loops=%R02", NULL};
static const struct text_known_field fields_343[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("req", ADDRESS, 'p', NULL), FIELD("opcode", U8, 'R', NULL), FIELD("user_data", U64, 'R', NULL), FIELD("mask", S32, 'R', NULL), FIELD("events", S32, 'R', NULL), FIELD("op_str", TEXT, 's', NULL)};
static const char *const forms_345[] = {" ring %p00, req %p01, user_data 0x%X03, opcode %s06, mask 0x%x04, events 0x%x05", "=ctx=%R00 req=%R01 user_data=%R03 opcode=%R02 mask=%R04 events=%R05 op_str=%s06", " ring %p00, req %p01, op %d02, data 0x%X03, mask 0x%x04, events 0x%x05", "=ctx=%R00 req=%R01 opcode=%R02 user_data=%R03 mask=%R04 events=%R05", NULL};
static const struct text_known_field fields_344[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("opcode", U8, 'R', NULL), FIELD("user_data", U64, 'R', NULL), FIELD("mask", S32, 'R', NULL)};
static const char *const forms_346[] = {"=ctx=%R00 opcode=%R01 user_data=%R02 mask=%R03", " ring %p00, op %d01, data 0x%X02, mask 0x%x03", NULL};
static const struct ks_label labels_58[] = {VALUE(0x1, "hashed"), VALUE(0x0, "normal"), {0}};
static const struct text_known_field fields_345[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("rw", S32, 'w', NULL), FIELD("op_str", TEXT, 's', NULL), FIELD("req", ADDRESS, 'p', NULL), FIELD("user_data", U64, 'R', NULL), FIELD("opcode", U8, 'R', NULL), FIELD("work", ADDRESS, 'p', NULL), FIELD("hashed", BOOL, 'w', labels_58), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_347[] = {" ring %p00, request %p03, user_data 0x%X04, opcode %s02, flags 0x%X08, %w07 queue, work %p06", "=ctx=%R00 req=%R03 user_data=%R04 opcode=%R05 flags=%R08 work=%R06 hashed=%R07 op_str=%s02", "=ctx=%R00 req=%R03 user_data=%R04 opcode=%R05 flags=%R08 work=%R06 rw=%R01 op_str=%s02", " ring %p00, request %p03, flags %d08, %w01 queue, work %p06", "=ctx=%R00 rw=%R01 req=%R03 work=%R06 flags=%R08", NULL};
static const struct text_known_field fields_346[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("opcode", U32, 'R', NULL), FIELD("nr_files", U32, 'R', NULL), FIELD("nr_bufs", U32, 'R', NULL), FIELD("eventfd", BOOL, 'R', NULL), FIELD("ret", S64, 'R', NULL)};
static const char *const forms_348[] = {" ring %p00, opcode %d01, nr_user_files %d02, nr_user_bufs %d03, eventfd %d04, ret %D05", " ring %p00, opcode %d01, nr_user_files %d02, nr_user_bufs %d03, ret %D05", "=ctx=%R00 opcode=%R01 nr_files=%R02 nr_bufs=%R03 eventfd=%R04 ret=%R05", "=ctx=%R00 opcode=%R01 nr_files=%R02 nr_bufs=%R03 ret=%R05", NULL};
static const struct text_known_field fields_347[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("req", ADDRESS, 'p', NULL), FIELD("user_data", U64, 'R', NULL), FIELD("opcode", U8, 'R', NULL), FIELD("flags", U8, 'R', NULL), FIELD("ioprio", U8, 'R', NULL), FIELD("off", U64, 'R', NULL), FIELD("addr", U64, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("op_flags", U32, 'R', NULL), FIELD("buf_index", U16, 'R', NULL), FIELD("personality", U16, 'R', NULL), FIELD("file_index", U32, 'R', NULL), FIELD("pad1", U64, 'R', NULL), FIELD("addr3", U64, 'H', NULL), FIELD("error", S32, 'R', NULL), FIELD("op_str", TEXT, 's', NULL)};
static const char *const forms_349[] = {" ring %p00, req %p01, user_data 0x%X02, opcode %s16, flags 0x%x04, prio=%d05, off=%D06, addr=%D07, len=%d08, rw_flags=0x%x09, buf_index=%d10, personality=%d11, file_index=%d12, pad=0x%X13, addr3=%X14, error=%d15", "=ctx=%R00 req=%R01 user_data=%R02 opcode=%R03 flags=%R04 ioprio=%R05 off=%R06 addr=%R07 len=%R08 op_flags=%R09 buf_index=%R10 personality=%R11 file_index=%R12 pad1=%R13 addr3=%H14 error=%R15 op_str=%s16", NULL};
static const struct text_known_field fields_348[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("fpos", U64, 'R', NULL), FIELD("wanted", U64, 'R', NULL), FIELD("got", U64, 'R', NULL)};
static const char *const forms_350[] = {" ring %p00, fpos %D01, wanted %D02, got %D03", "=ctx=%R00 fpos=%R01 wanted=%R02 got=%R03", NULL};
static const struct text_known_field fields_349[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("req", ADDRESS, 'p', NULL), FIELD("user_data", U64, 'R', NULL), FIELD("opcode", U8, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("sq_thread", BOOL, 'R', NULL), FIELD("op_str", TEXT, 's', NULL)};
static const char *const forms_351[] = {" ring %p00, req %p01, user_data 0x%X02, opcode %s06, flags 0x%X04, sq_thread %d05", "=ctx=%R00 req=%R01 user_data=%R02 opcode=%R03 flags=%R04 sq_thread=%R05 op_str=%s06", NULL};
static const struct text_known_field fields_350[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("req", ADDRESS, 'p', NULL), FIELD("opcode", U8, 'R', NULL), FIELD("user_data", U64, 'R', NULL), FIELD("flags", U32, 'R', NULL), FIELD("force_nonblock", BOOL, 'R', NULL), FIELD("sq_thread", BOOL, 'R', NULL), FIELD("op_str", TEXT, 's', NULL)};
static const char *const forms_352[] = {"=ctx=%R00 req=%R01 user_data=%R03 opcode=%R02 flags=%R04 force_nonblock=%R05 sq_thread=%R06 op_str=%s07", " ring %p00, req %p01, user_data 0x%X03, opcode %s07, flags 0x%x04, non block %d05, sq_thread %d06", "=ctx=%R00 req=%R01 opcode=%R02 user_data=%R03 flags=%R04 force_nonblock=%R05 sq_thread=%R06", " ring %p00, req %p01, op %d02, data 0x%X03, flags %d04, non block %d05, sq_thread %d06", NULL};
static const struct text_known_field fields_351[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("req", ADDRESS, 'p', NULL), FIELD("opcode", U8, 'R', NULL), FIELD("user_data", U64, 'R', NULL), FIELD("mask", S32, 'H', NULL), FIELD("op_str", TEXT, 's', NULL)};
static const char *const forms_353[] = {"=ctx=%R00 req=%R01 user_data=%R03 opcode=%R02 mask=%H04 op_str=%s05", " ring %p00, req %p01, user_data 0x%X03, opcode %s05, mask %x04", "=ctx=%R00 opcode=%R02 user_data=%R03 mask=%H04", " ring %p00, op %d02, data 0x%X03, mask %x04", NULL};
static const struct text_known_field fields_352[] = {FIELD("ctx", ADDRESS, 'p', NULL), FIELD("req", ADDRESS, 'p', NULL), FIELD("opcode", U8, 'R', NULL), FIELD("user_data", U64, 'R', NULL)};
static const char *const forms_354[] = {"=ctx=%R00 req=%R01 opcode=%R02 user_data=%R03", " ring %p00, req %p01, op %d02, data 0x%X03", NULL};
static const struct text_known_field fields_353[] = {FIELD("tctx", ADDRESS, 'p', NULL), FIELD("count", U32, 'R', NULL), FIELD("loops", U32, 'R', NULL)};
static const char *const forms_355[] = {" tctx %p00, count %d01, loops %d02", "=tctx=%R00 count=%R01 loops=%R02", " tctx %p00, count %d01", "=tctx=%R00 count=%R01", NULL};
static const struct text_known_field fields_354[] = {FIELD("devname", TEXT, 's', NULL), FIELD("cgroup", TEXT, 's', NULL), FIELD("now", U64, 'R', NULL), FIELD("old_inuse", U32, 'R', NULL), FIELD("new_inuse", U32, 'R', NULL), FIELD("old_hweight_inuse", U64, 'R', NULL), FIELD("new_hweight_inuse", U64, 'R', NULL)};
static const char *const forms_356[] = {"=devname=%s00 cgroup=%s01 now=%R02 old_inuse=%R03 new_inuse=%R04 old_hweight_inuse=%R05 new_hweight_inuse=%R06", " [%s00:%s01] now=%D02 inuse=%d03->%d04 hw_inuse=%D05->%D06", NULL};
static const struct text_known_field fields_355[] = {FIELD("devname", TEXT, 's', NULL), FIELD("old_vrate", U64, 'R', NULL), FIELD("new_vrate", U64, 'R', NULL), FIELD("busy_level", S32, 'R', NULL), FIELD("read_missed_ppm", U32, 'R', NULL), FIELD("write_missed_ppm", U32, 'R', NULL), FIELD("rq_wait_pct", U32, 'R', NULL), FIELD("nr_lagging", S32, 'R', NULL), FIELD("nr_shortages", S32, 'R', NULL)};
static const char *const forms_357[] = {"=devname=%s00 old_vrate=%R01 new_vrate=%R02 busy_level=%R03 read_missed_ppm=%R04 write_missed_ppm=%R05 rq_wait_pct=%R06 nr_lagging=%R07 nr_shortages=%R08", " [%s00] vrate=%D01->%D02 busy=%d03 missed_ppm=%d04:%d05 rq_wait_pct=%d06 lagging=%d07 shortages=%d08", NULL};
static const struct text_known_field fields_356[] = {FIELD("devname", TEXT, 's', NULL), FIELD("cgroup", TEXT, 's', NULL), FIELD("now", U64, 'R', NULL), FIELD("vnow", U64, 'R', NULL), FIELD("vrate", U64, 'R', NULL), FIELD("last_period", U64, 'R', NULL), FIELD("cur_period", U64, 'R', NULL), FIELD("vtime", U64, 'R', NULL), FIELD("weight", U32, 'R', NULL), FIELD("inuse", U32, 'R', NULL), FIELD("hweight_active", U64, 'R', NULL), FIELD("hweight_inuse", U64, 'R', NULL)};
static const char *const forms_358[] = {"=devname=%s00 cgroup=%s01 now=%R02 vnow=%R03 vrate=%R04 last_period=%R05 cur_period=%R06 vtime=%R07 weight=%R08 inuse=%R09 hweight_active=%R10 hweight_inuse=%R11", " [%s00:%s01] now=%D02:%D03 vrate=%D04 period=%D05->%D06 vtime=%D07 weight=%d09/%d08 hweight=%D11/%D10", NULL};
static const struct text_known_field fields_357[] = {FIELD("devname", TEXT, 's', NULL), FIELD("cgroup", TEXT, 's', NULL), FIELD("now", U64, 'R', NULL), FIELD("vnow", U64, 'R', NULL), FIELD("usage_pct", U32, 'R', NULL), FIELD("old_debt", U64, 'R', NULL), FIELD("new_debt", U64, 'R', NULL), FIELD("old_delay", U64, 'R', NULL), FIELD("new_delay", U64, 'R', NULL)};
static const char *const forms_359[] = {"=devname=%s00 cgroup=%s01 now=%R02 vnow=%R03 usage_pct=%R04 old_debt=%R05 new_debt=%R06 old_delay=%R07 new_delay=%R08", " [%s00:%s01] now=%D02:%D03 usage=%d04 debt=%D05->%D06 delay=%D07->%D08", NULL};
static const struct ks_label labels_59[] = {VALUE(0x4, "INLINE"), VALUE(0x3, "UNWRITTEN"), VALUE(0x2, "MAPPED"), VALUE(0x1, "DELALLOC"), VALUE(0x0, "HOLE"), {0}};
static const struct ks_label labels_60[] = {FLAG(0x1, "NEW"), FLAG(0x2, "DIRTY"), FLAG(0x4, "SHARED"), FLAG(0x8, "MERGED"), FLAG(0x10, "BH"), FLAG(0x20, "XATTR"), FLAG(0x40, "BOUNDARY"), FLAG(0x80, "ANON_WRITE"), FLAG(0x100, "ATOMIC_BIO"), FLAG(0x1000, "PRIVATE"), FLAG(0x4000, "SIZE_CHANGED"), FLAG(0x8000, "STALE"), FLAG(0x800, "FSVERITY"), FLAG(0x400, "ZERO TAIL"), {0}};
static const struct text_known_field fields_358[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("pos", U64, 'R', NULL), FIELD("dirty_len", U64, 'R', NULL), FIELD("addr", U64, 'R', NULL), FIELD("offset", S64, 'R', NULL), FIELD("length", U64, 'R', NULL), FIELD("type", U16, 'R', labels_59), FIELD("flags", U16, 'R', labels_60), FIELD("bdev", U32, 'v', NULL)};
static const char *const forms_360[] = {" dev %v00 ino 0x%X01 bdev %v09 pos 0x%X02 dirty len 0x%X03 addr 0x%X04 offset 0x%X05 length 0x%X06 type %*-- (0x%x07) flags %*-- (0x%x08)", "=dev=%R00 ino=%R01 pos=%R02 dirty_len=%R03 addr=%R04 offset=%R05 length=%R06 type=%R07 flags=%R08 bdev=%R09", NULL};
static const struct ks_label labels_61[] = {FLAG(0x1, "WRITE"), FLAG(0x2, "ZERO"), FLAG(0x4, "REPORT"), FLAG(0x8, "FAULT"), FLAG(0x10, "DIRECT"), FLAG(0x20, "NOWAIT"), {0}};
static const struct text_known_field fields_359[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("pos", S64, 'R', NULL), FIELD("length", S64, 'R', NULL), FIELD("flags", U32, 'R', labels_61), FIELD("ops", ADDRESS, 'S', NULL), FIELD("actor", ADDRESS, 'S', NULL), FIELD("caller", U64, 'S', NULL)};
static const char *const forms_361[] = {" dev %v00 ino 0x%X01 pos %D02 length %D03 flags %*-- (0x%x04) ops %S05 caller %S07 actor %S06", "=dev=%R00 ino=%R01 pos=%R02 length=%R03 flags=%R04 ops=%S05 actor=%S06 caller=%S07", NULL};
static const struct ks_label labels_62[] = {FLAG(0x1, "NEW"), FLAG(0x2, "DIRTY"), FLAG(0x4, "SHARED"), FLAG(0x8, "MERGED"), FLAG(0x10, "BH"), FLAG(0x100, "SIZE_CHANGED"), {0}};
static const struct text_known_field fields_360[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("addr", U64, 'R', NULL), FIELD("offset", S64, 'R', NULL), FIELD("length", U64, 'R', NULL), FIELD("type", U16, 'l', labels_59), FIELD("flags", U16, 'l', labels_62), FIELD("bdev", U32, 'v', NULL)};
static const char *const forms_362[] = {" dev %v00 ino 0x%X01 bdev %v07 addr %D02 offset %D03 length %D04 type %l05 flags %l06", "=dev=%R00 ino=%R01 addr=%R02 offset=%R03 length=%R04 type=%R05 flags=%R06 bdev=%R07", NULL};
static const struct ks_label labels_63[] = {FLAG(0x1, "HIPRI"), FLAG(0x2, "DSYNC"), FLAG(0x4, "SYNC"), FLAG(0x8, "NOWAIT"), FLAG(0x10, "APPEND"), FLAG(0x40, "ATOMIC"), FLAG(0x10000, "EVENTFD"), FLAG(0x20000, "DIRECT"), FLAG(0x40000, "WRITE"), FLAG(0x80000, "WAITQ"), FLAG(0x100000, "NOIO"), FLAG(0x200000, "ALLOC_CACHE"), FLAG(0x400000, "CALLER_COMP"), FLAG(0x80, "DONTCACHE"), FORMER(0x400000, "AIO_RW"), FLAG(0x800000, "AIO_HAS_METADATA"), {0}};
static const struct text_known_field fields_361[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("isize", S64, 'R', NULL), FIELD("pos", S64, 'R', NULL), FIELD("ki_flags", S32, 'l', labels_63), FIELD("aio", BOOL, 'R', NULL), FIELD("error", S32, 'R', NULL), FIELD("ret", S64, 'R', NULL)};
static const char *const forms_363[] = {" dev %v00 ino 0x%X01 size 0x%X02 offset 0x%X03 flags %l04 aio %d05 error %d06 ret %D07", "=dev=%R00 ino=%R01 isize=%R02 pos=%R03 ki_flags=%R04 aio=%R05 error=%R06 ret=%R07", NULL};
static const struct text_known_field fields_362[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("size", S64, 'R', NULL), FIELD("offset", S64, 'H', NULL), FIELD("length", U64, 'H', NULL)};
static const char *const forms_364[] = {" dev %v00 ino 0x%X01 size 0x%X02 offset 0x%X03 length 0x%X04", " dev %v00 ino 0x%X01 size 0x%X02 offset %X03 length %x04", "=dev=%R00 ino=%R01 size=%R02 offset=%w03 length=%w04", NULL};
static const struct ks_label labels_64[] = {FLAG(0x1, "DIO_FORCE_WAIT"), FLAG(0x2, "DIO_OVERWRITE_ONLY"), FLAG(0x4, "DIO_PARTIAL"), FLAG(0x8, "DIO_FSBLOCK_ALIGNED"), {0}};
static const struct text_known_field fields_363[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("isize", S64, 'R', NULL), FIELD("pos", S64, 'R', NULL), FIELD("count", U64, 'R', NULL), FIELD("done_before", U64, 'R', NULL), FIELD("ki_flags", S32, 'l', labels_63), FIELD("dio_flags", U32, 'l', labels_64), FIELD("aio", BOOL, 'R', NULL)};
static const char *const forms_365[] = {" dev %v00 ino 0x%X01 size 0x%X02 offset 0x%X03 length 0x%X04 done_before 0x%X05 flags %l06 dio_flags %l07 aio %d08", "=dev=%R00 ino=%R01 isize=%R02 pos=%R03 count=%R04 done_before=%R05 ki_flags=%R06 dio_flags=%R07 aio=%R08", NULL};
static const struct text_known_field fields_364[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("size", S64, 'R', NULL), FIELD("offset", S64, 'R', NULL), FIELD("length", U64, 'R', NULL)};
static const char *const forms_366[] = {" dev %v00 ino 0x%X01 size 0x%X02 offset 0x%X03 length 0x%X04", "=dev=%R00 ino=%R01 size=%R02 offset=%R03 length=%R04", NULL};
static const struct text_known_field fields_365[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("size", S64, 'R', NULL), FIELD("offset", U64, 'H', NULL), FIELD("length", U32, 'H', NULL)};
static const char *const forms_367[] = {" dev %v00 ino 0x%X01 size 0x%X02 offset %X03 length %x04", "=dev=%R00 ino=%R01 size=%R02 offset=%H03 length=%H04", NULL};
static const struct ks_label labels_65[] = {FLAG(0x1, "WRITE"), FLAG(0x2, "ZERO"), FLAG(0x4, "REPORT"), FLAG(0x8, "FAULT"), FLAG(0x10, "DIRECT"), FLAG(0x20, "NOWAIT"), FLAG(0x40, "OVERWRITE_ONLY"), FLAG(0x80, "UNSHARE"), FLAG(0x100, "DAX"), FLAG(0x200, "ATOMIC"), FLAG(0x400, "DONTCACHE"), {0}};
static const struct text_known_field fields_366[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("pos", S64, 'R', NULL), FIELD("length", U64, 'R', NULL), FIELD("status", S32, 'R', NULL), FIELD("processed", S64, 'R', NULL), FIELD("flags", U32, 'R', labels_65), FIELD("ops", ADDRESS, 'S', NULL), FIELD("caller", U64, 'S', NULL)};
static const char *const forms_368[] = {" dev %v00 ino 0x%X01 pos 0x%X02 length 0x%X03 processed %D05 flags %*-- (0x%x06) ops %S07 caller %S08", " dev %v00 ino 0x%X01 pos 0x%X02 length 0x%X03 status %d04 flags %*-- (0x%x06) ops %S07 caller %S08", " dev %v00 ino 0x%X01 pos 0x%X02 length 0x%X03 flags %*-- (0x%x06) ops %S07 caller %S08", "=dev=%R00 ino=%R01 pos=%R02 length=%R03 processed=%R05 flags=%R06 ops=%S07 caller=%S08", "=dev=%R00 ino=%R01 pos=%R02 length=%R03 status=%R04 flags=%R06 ops=%S07 caller=%S08", "=dev=%R00 ino=%R01 pos=%R02 length=%R03 flags=%R06 ops=%S07 caller=%S08", NULL};
static const struct text_known_field fields_367[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("addr", U64, 'R', NULL), FIELD("offset", S64, 'R', NULL), FIELD("length", U64, 'R', NULL), FIELD("type", U16, 'l', labels_59), FIELD("flags", U16, 'w', NULL), FIELD("bdev", U32, 'v', NULL)};
static const char *const forms_369[] = {" dev %v00 ino 0x%X01 bdev %v07 addr 0x%X02 offset 0x%X03 length 0x%X04 type %*-- (0x%x05) flags %*-- (0x%x06)", " dev %v00 ino 0x%X01 bdev %v07 addr 0x%X02 offset 0x%X03 length 0x%X04 type %l05 flags %w06", "=dev=%R00 ino=%R01 addr=%R02 offset=%R03 length=%R04 type=%R05 flags=%R06 bdev=%R07", NULL};
static const struct text_known_field fields_368[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("nr_pages", S32, 'R', NULL)};
static const char *const forms_370[] = {" dev %v00 ino 0x%X01 nr_pages %d02", "=dev=%R00 ino=%R01 nr_pages=%R02", NULL};
static const struct text_known_field fields_369[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("pos", U64, 'R', NULL), FIELD("dirty_len", U64, 'R', NULL), FIELD("addr", U64, 'R', NULL), FIELD("offset", S64, 'R', NULL), FIELD("length", U64, 'R', NULL), FIELD("type", U16, 'l', labels_59), FIELD("flags", U16, 'l', labels_62), FIELD("bdev", U32, 'v', NULL)};
static const char *const forms_371[] = {" dev %v00 ino 0x%X01 bdev %v09 pos 0x%X02 dirty len 0x%X03 addr 0x%X04 offset 0x%X05 length 0x%X06 type %l07 flags %l08", "=dev=%R00 ino=%R01 pos=%R02 dirty_len=%R03 addr=%R04 offset=%R05 length=%R06 type=%R07 flags=%R08 bdev=%R09", " dev %v00 ino 0x%X01 bdev %v09 addr 0x%X04 offset 0x%X05 length 0x%X06 type %l07 flags %l08", "=dev=%R00 ino=%R01 addr=%R04 offset=%R05 length=%R06 type=%R07 flags=%R08 bdev=%R09", NULL};
static const struct text_known_field fields_370[] = {FIELD("reason", ADDRESS, 's', NULL)};
static const char *const forms_372[] = {"=reason=%?00", " (%s00)", NULL};
static const struct text_known_field fields_371[] = {FIELD("target_cpus", ANY, '?', NULL), FIELD("reason", ADDRESS, 's', NULL), FIELD("target_mask", ANY, '?', NULL)};
static const char *const forms_373[] = {"=target_cpus=%w00 reason=%?01", " target_mask=%?02 (%s01)", NULL};
static const struct text_known_field fields_372[] = {FIELD("cpu", U32, 'R', NULL), FIELD("callsite", ADDRESS, 'S', NULL), FIELD("callback", ADDRESS, 'S', NULL)};
static const char *const forms_374[] = {" cpu=%d00 callsite=%S01 callback=%S02", "=cpu=%R00 callsite=%S01 callback=%S02", NULL};
static const struct text_known_field fields_373[] = {FIELD("cpumask", ANY, 'w', NULL), FIELD("callsite", ADDRESS, 'S', NULL), FIELD("callback", ADDRESS, 'S', NULL)};
static const char *const forms_375[] = {" cpumask=%w00 callsite=%S01 callback=%S02", "=cpumask=%w00 callsite=%S01 callback=%S02", NULL};
static const struct text_known_field fields_374[] = {FIELD("irq", S32, 'R', NULL), FIELD("name", TEXT, 's', NULL)};
static const char *const forms_376[] = {" irq=%d00 name=%s01", "=irq=%R00 name=%s01", NULL};
static const struct ks_label labels_66[] = {VALUE(0x1, "handled"), VALUE(0x0, "unhandled"), {0}};
static const struct text_known_field fields_375[] = {FIELD("irq", S32, 'R', NULL), FIELD("ret", S32, 'c', labels_66)};
static const char *const forms_377[] = {" irq=%d00 ret=%c01", "=irq=%R00 ret=%R01", NULL};
static const struct text_known_field fields_376[] = {FIELD("bit", S32, 'R', NULL), FIELD("cpu", U32, 'R', NULL), FIELD("online", BOOL, 'R', NULL), FIELD("available", U32, 'R', NULL), FIELD("allocated", U32, 'R', NULL), FIELD("managed", U32, 'R', NULL), FIELD("online_maps", U32, 'R', NULL), FIELD("global_available", U32, 'R', NULL), FIELD("global_reserved", U32, 'R', NULL), FIELD("total_allocated", U32, 'R', NULL)};
static const char *const forms_378[] = {"=bit=%R00 cpu=%R01 online=%R02 available=%R03 allocated=%R04 managed=%R05 online_maps=%R06 global_available=%R07 global_reserved=%R08 total_allocated=%R09", " bit=%d00 cpu=%d01 online=%d02 avl=%d03 alloc=%d04 managed=%d05 online_maps=%d06 global_avl=%d07, global_rsvd=%d08, total_alloc=%d09", NULL};
static const struct text_known_field fields_377[] = {FIELD("bit", S32, 'R', NULL), FIELD("online_maps", U32, 'R', NULL), FIELD("global_available", U32, 'R', NULL), FIELD("global_reserved", U32, 'R', NULL), FIELD("total_allocated", U32, 'R', NULL)};
static const char *const forms_379[] = {"=bit=%R00 online_maps=%R01 global_available=%R02 global_reserved=%R03 total_allocated=%R04", " bit=%d00 online_maps=%d01 global_avl=%d02, global_rsvd=%d03, total_alloc=%d04", NULL};
static const struct text_known_field fields_378[] = {FIELD("online_maps", U32, 'R', NULL), FIELD("global_available", U32, 'R', NULL), FIELD("global_reserved", U32, 'R', NULL), FIELD("total_allocated", U32, 'R', NULL)};
static const char *const forms_380[] = {"=online_maps=%R00 global_available=%R01 global_reserved=%R02 total_allocated=%R03", " online_maps=%d00 global_avl=%d01, global_rsvd=%d02, total_alloc=%d03", NULL};
static const struct text_known_field fields_379[] = {FIELD("start", U64, 'n', NULL), FIELD("duration", U64, 'R', NULL), FIELD("desc", TEXT, 's', NULL), FIELD("vector", S32, 'R', NULL)};
static const char *const forms_381[] = {"=start=%R00 duration=%R01 desc=%s02 vector=%R03", " %s02:%d03 start %n00 duration %D01 ns", NULL};
static const struct text_known_field fields_380[] = {FIELD("which", S32, 'R', NULL), FIELD("pid", S32, 'R', NULL), FIELD("now", U64, 'R', NULL)};
static const char *const forms_382[] = {" which=%d00 pid=%d01 now=%D02", "=which=%R00 pid=%R01 now=%R02", NULL};
static const struct text_known_field fields_381[] = {FIELD("which", S32, 'R', NULL), FIELD("expires", U64, 'R', NULL), FIELD("value_sec", S64, 'R', NULL), FIELD("value_nsec", S64, 'R', NULL), FIELD("interval_sec", S64, 'R', NULL), FIELD("interval_nsec", S64, 'R', NULL)};
static const char *const forms_383[] = {"=which=%R00 expires=%R01 value_sec=%R02 value_nsec=%R03 interval_sec=%R04 interval_nsec=%R05", " which=%d00 expires=%D01 it_value=%D02.%D-- it_interval=%D04.%D--", NULL};
static const struct text_known_field fields_382[] = {FIELD("dev", U32, 'v', NULL), FIELD("result", S32, 'R', NULL)};
static const char *const forms_384[] = {" dev %v00 result %d01", "=dev=%R00 result=%R01", NULL};
static const struct text_known_field fields_383[] = {FIELD("dev", U32, 'v', NULL), FIELD("tid", U32, 'R', NULL), FIELD("chp_time", U64, 'R', NULL), FIELD("forced_to_close", U32, 'R', NULL), FIELD("written", U32, 'R', NULL), FIELD("dropped", U32, 'R', NULL)};
static const char *const forms_385[] = {" dev %v00 tid %d01 chp_time %d-- forced_to_close %d03 written %d04 dropped %d05", "=dev=%R00 tid=%R01 chp_time=%R02 forced_to_close=%R03 written=%R04 dropped=%R05", NULL};
static const struct text_known_field fields_384[] = {FIELD("dev", U32, 'v', NULL), FIELD("sync_commit", U8, 'R', NULL), FIELD("transaction", U32, 'R', NULL)};
static const char *const forms_386[] = {"=dev=%R00 sync_commit=%R01 transaction=%R02", " dev %v00 transaction %d02 sync %d01", NULL};
static const struct text_known_field fields_385[] = {FIELD("dev", U32, 'v', NULL), FIELD("sync_commit", U8, 'R', NULL), FIELD("transaction", U32, 'R', NULL), FIELD("head", U32, 'R', NULL)};
static const char *const forms_387[] = {"=dev=%R00 sync_commit=%R01 transaction=%R02 head=%R03", " dev %v00 transaction %d02 sync %d01 head %d03", NULL};
static const struct text_known_field fields_386[] = {FIELD("dev", U32, 'v', NULL), FIELD("tid", U32, 'R', NULL), FIELD("type", U32, 'R', NULL), FIELD("line_no", U32, 'R', NULL), FIELD("buffer_credits", S32, 'R', NULL), FIELD("requested_blocks", S32, 'R', NULL)};
static const char *const forms_388[] = {" dev %v00 tid %d01 type %d02 line_no %d03 buffer_credits %d04 requested_blocks %d05", "=dev=%R00 tid=%R01 type=%R02 line_no=%R03 buffer_credits=%R04 requested_blocks=%R05", NULL};
static const struct text_known_field fields_387[] = {FIELD("dev", U32, 'v', NULL), FIELD("tid", U32, 'R', NULL), FIELD("type", U32, 'R', NULL), FIELD("line_no", U32, 'R', NULL), FIELD("requested_blocks", S32, 'R', NULL)};
static const char *const forms_389[] = {" dev %v00 tid %d01 type %d02 line_no %d03 requested_blocks %d04", "=dev=%R00 tid=%R01 type=%R02 line_no=%R03 requested_blocks=%R04", NULL};
static const struct text_known_field fields_388[] = {FIELD("dev", U32, 'v', NULL), FIELD("tid", U32, 'R', NULL), FIELD("type", U32, 'R', NULL), FIELD("line_no", U32, 'R', NULL), FIELD("interval", S32, 'R', NULL), FIELD("sync", S32, 'R', NULL), FIELD("requested_blocks", S32, 'R', NULL), FIELD("dirtied_blocks", S32, 'R', NULL)};
static const char *const forms_390[] = {" dev %v00 tid %d01 type %d02 line_no %d03 interval %d04 sync %d05 requested_blocks %d06 dirtied_blocks %d07", "=dev=%R00 tid=%R01 type=%R02 line_no=%R03 interval=%R04 sync=%R05 requested_blocks=%R06 dirtied_blocks=%R07", NULL};
static const struct text_known_field fields_389[] = {FIELD("dev", U32, 'v', NULL), FIELD("stall_ms", U64, 'R', NULL)};
static const char *const forms_391[] = {" dev %v00 stall_ms %D01", "=dev=%R00 stall_ms=%R01", NULL};
static const struct text_known_field fields_390[] = {FIELD("dev", U32, 'v', NULL), FIELD("tid", U32, 'R', NULL), FIELD("wait", U64, 'R', NULL), FIELD("request_delay", U64, 'R', NULL), FIELD("running", U64, 'R', NULL), FIELD("locked", U64, 'R', NULL), FIELD("flushing", U64, 'R', NULL), FIELD("logging", U64, 'R', NULL), FIELD("handle_count", U32, 'R', NULL), FIELD("blocks", U32, 'R', NULL), FIELD("blocks_logged", U32, 'R', NULL)};
static const char *const forms_392[] = {" dev %v00 tid %d01 wait %d-- request_delay %d-- running %d-- locked %d-- flushing %d-- logging %d-- handle_count %d08 blocks %d09 blocks_logged %d10", "=dev=%R00 tid=%R01 wait=%R02 request_delay=%R03 running=%R04 locked=%R05 flushing=%R06 logging=%R07 handle_count=%R08 blocks=%R09 blocks_logged=%R10", NULL};
static const struct text_known_field fields_391[] = {FIELD("dev", U32, 'v', NULL), FIELD("first_tid", U32, 'R', NULL), FIELD("tid", U32, 'R', NULL), FIELD("last_tid", U32, 'R', NULL), FIELD("nr_freed", U64, 'R', NULL), FIELD("next_tid", U32, 'R', NULL)};
static const char *const forms_393[] = {" dev %v00 shrink transaction %d01-%d02(%d03) freed %D04 next transaction %d05", "=dev=%R00 first_tid=%R01 tid=%R02 last_tid=%R03 nr_freed=%R04 next_tid=%R05", NULL};
static const struct text_known_field fields_392[] = {FIELD("dev", U32, 'v', NULL), FIELD("nr_to_scan", U64, 'R', NULL), FIELD("count", U64, 'R', NULL)};
static const char *const forms_394[] = {" dev %v00 nr_to_scan %D01 count %D02", "=dev=%R00 nr_to_scan=%R01 count=%R02", NULL};
static const struct text_known_field fields_393[] = {FIELD("dev", U32, 'v', NULL), FIELD("nr_to_scan", U64, 'R', NULL), FIELD("nr_shrunk", U64, 'R', NULL), FIELD("count", U64, 'R', NULL)};
static const char *const forms_395[] = {" dev %v00 nr_to_scan %D01 nr_shrunk %D02 count %D03", "=dev=%R00 nr_to_scan=%R01 nr_shrunk=%R02 count=%R03", NULL};
static const char *const forms_396[] = {" dev %v00 ino %D01", "=dev=%R00 ino=%R01", NULL};
static const struct text_known_field fields_394[] = {FIELD("dev", U32, 'v', NULL), FIELD("tail_sequence", U32, 'R', NULL), FIELD("first_tid", U32, 'R', NULL), FIELD("block_nr", U64, 'R', NULL), FIELD("freed", U64, 'R', NULL)};
static const char *const forms_397[] = {"=dev=%R00 tail_sequence=%R01 first_tid=%R02 block_nr=%R03 freed=%R04", " dev %v00 from %d01 to %d02 offset %D03 freed %D04", NULL};
static const struct text_known_field fields_395[] = {FIELD("dev", U32, 'v', NULL), FIELD("write_flags", U32, 'H', NULL), FIELD("write_op", S32, 'H', NULL)};
static const char *const forms_398[] = {" dev %v00 write_flags %x01", "=dev=%R00 write_flags=%H01", " dev %v00 write_op %x02", "=dev=%R00 write_op=%H02", NULL};
static const struct text_known_field fields_396[] = {FIELD("caller", LINES, 'F', NULL)};
static const struct text_known_field fields_397[] = {FIELD("call_site", U64, 'S', NULL), FIELD("ptr", ADDRESS, 'p', NULL)};
static const char *const forms_399[] = {" call_site=%S00 ptr=%p01", "=call_site=%S00 ptr=%R01", NULL};
static const struct text_known_field fields_398[] = {FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("location", ADDRESS, 'w', NULL), FIELD("rx_sk", ADDRESS, 'p', NULL), FIELD("protocol", U16, 'R', NULL), FIELD("reason", U32, 'w', NULL)};
static const char *const forms_400[] = {" skbaddr=%p00 rx_sk=%p02 protocol=%d03 location=%S01 reason: %w04", "=skbaddr=%R00 location=%S01 rx_sk=%R02 protocol=%R03 reason=%R04", " skbaddr=%p00 protocol=%d03 location=%p01 reason: %w04", "=skbaddr=%R00 location=%R01 protocol=%R03 reason=%R04", " skbaddr=%p00 protocol=%d03 location=%p01", "=skbaddr=%R00 location=%R01 protocol=%R03", NULL};
static const struct text_known_field fields_399[] = {FIELD("call_site", U64, 'S', NULL), FIELD("ptr", ADDRESS, 'p', NULL), FIELD("bytes_req", U64, 'R', NULL), FIELD("bytes_alloc", U64, 'R', NULL), FIELD("gfp_flags", U64, 'w', NULL), FIELD("node", S32, 'R', NULL), FIELD("accounted", ANY, '?', NULL)};
static const char *const forms_401[] = {" call_site=%S00 ptr=%p01 bytes_req=%D02 bytes_alloc=%D03 gfp_flags=%w04 node=%d05 accounted=%?06", "=call_site=%S00 ptr=%R01 bytes_req=%R02 bytes_alloc=%R03 gfp_flags=%R04 node=%R05", " call_site=%S00 ptr=%p01 bytes_req=%D02 bytes_alloc=%D03 gfp_flags=%w04", "=call_site=%S00 ptr=%R01 bytes_req=%R02 bytes_alloc=%R03 gfp_flags=%R04", NULL};
static const struct ks_label labels_67[] = {VALUE(0x0, "none"), FLAG(0x1c24ca, "GFP_TRANSHUGE"), FLAG(0x1c20ca, "GFP_TRANSHUGE_LIGHT"), FLAG(0x100cca, "GFP_HIGHUSER_MOVABLE"), FLAG(0x100cc2, "GFP_HIGHUSER"), FLAG(0x100cc0, "GFP_USER"), FLAG(0x400cc0, "GFP_KERNEL_ACCOUNT"), FLAG(0xcc0, "GFP_KERNEL"), FLAG(0xc40, "GFP_NOFS"), FLAG(0xa20, "GFP_ATOMIC"), FLAG(0xc00, "GFP_NOIO"), FLAG(0x800, "GFP_NOWAIT"), FLAG(0x1, "GFP_DMA"), FLAG(0x2, "__GFP_HIGHMEM"), FLAG(0x4, "GFP_DMA32"), FLAG(0x20, "__GFP_HIGH"), FLAG(0x200, "__GFP_ATOMIC"), FLAG(0x40, "__GFP_IO"), FLAG(0x80, "__GFP_FS"), FLAG(0x2000, "__GFP_NOWARN"), FLAG(0x4000, "__GFP_RETRY_MAYFAIL"), FLAG(0x8000, "__GFP_NOFAIL"), FLAG(0x10000, "__GFP_NORETRY"), FLAG(0x40000, "__GFP_COMP"), FLAG(0x100, "__GFP_ZERO"), FLAG(0x80000, "__GFP_NOMEMALLOC"), FLAG(0x20000, "__GFP_MEMALLOC"), FLAG(0x100000, "__GFP_HARDWALL"), FLAG(0x200000, "__GFP_THISNODE"), FLAG(0x10, "__GFP_RECLAIMABLE"), FLAG(0x8, "__GFP_MOVABLE"), FLAG(0x400000, "__GFP_ACCOUNT"), FLAG(0x1000, "__GFP_WRITE"), FORMER(0xc00, "__GFP_RECLAIM"), FLAG(0x400, "__GFP_DIRECT_RECLAIM"), FORMER(0x800, "__GFP_KSWAPD_RECLAIM"), {0}};
static const struct text_known_field fields_400[] = {FIELD("call_site", U64, 'S', NULL), FIELD("ptr", ADDRESS, 'p', NULL), FIELD("bytes_req", U64, 'R', NULL), FIELD("bytes_alloc", U64, 'R', NULL), FIELD("gfp_flags", U32, 'l', labels_67), FIELD("node", S32, 'R', NULL)};
static const char *const forms_402[] = {" call_site=%S00 ptr=%p01 bytes_req=%D02 bytes_alloc=%D03 gfp_flags=%l04 node=%d05", "=call_site=%S00 ptr=%R01 bytes_req=%R02 bytes_alloc=%R03 gfp_flags=%R04 node=%R05", NULL};
static const struct text_known_field fields_401[] = {FIELD("call_site", U64, 'S', NULL), FIELD("ptr", ADDRESS, 'p', NULL), FIELD("name", TEXT, 's', NULL), FIELD("bytes_req", U64, 'R', NULL), FIELD("bytes_alloc", U64, 'R', NULL), FIELD("gfp_flags", U64, 'w', NULL), FIELD("node", S32, 'R', NULL), FIELD("accounted", BOOL, 'c', labels_3)};
static const char *const forms_403[] = {" call_site=%S00 ptr=%p01 name=%s02 bytes_req=%D03 bytes_alloc=%D04 gfp_flags=%w05 node=%d06 accounted=%c07", "=call_site=%S00 ptr=%R01 name=%s02 bytes_req=%R03 bytes_alloc=%R04 gfp_flags=%R05 node=%R06 accounted=%R07", " call_site=%S00 ptr=%p01 bytes_req=%D03 bytes_alloc=%D04 gfp_flags=%w05 node=%d06 accounted=%c07", "=call_site=%S00 ptr=%R01 bytes_req=%R03 bytes_alloc=%R04 gfp_flags=%R05 node=%R06 accounted=%R07", " call_site=%S00 ptr=%p01 bytes_req=%D03 bytes_alloc=%D04 gfp_flags=%w05", "=call_site=%S00 ptr=%R01 bytes_req=%R03 bytes_alloc=%R04 gfp_flags=%R05", NULL};
static const struct text_known_field fields_402[] = {FIELD("call_site", U64, 'S', NULL), FIELD("ptr", ADDRESS, 'p', NULL), FIELD("name", TEXT, 's', NULL)};
static const char *const forms_404[] = {" call_site=%S00 ptr=%p01 name=%s02", "=call_site=%S00 ptr=%R01 name=%s02", " call_site=%S00 ptr=%p01", "=call_site=%S00 ptr=%R01", NULL};
static const struct text_known_field fields_403[] = {FIELD("scan_time", S64, 'R', NULL), FIELD("pages_to_scan", U64, 'R', NULL), FIELD("cpu_percent", U32, 'R', NULL)};
static const char *const forms_405[] = {" ksm scan time %D00 pages_to_scan %D01 cpu percent %d02", "=scan_time=%R00 pages_to_scan=%R01 cpu_percent=%R02", NULL};
static const struct text_known_field fields_404[] = {FIELD("mm", ADDRESS, 'p', NULL)};
static const char *const forms_406[] = {" mm %p00", "=mm=%R00", NULL};
static const struct text_known_field fields_405[] = {FIELD("pfn", U64, 'R', NULL), FIELD("rmap_item", ADDRESS, 'p', NULL), FIELD("mm", ADDRESS, 'p', NULL), FIELD("err", S32, 'R', NULL)};
static const char *const forms_407[] = {" ksm pfn %D00 rmap_item %p01 mm %p02 error %d03", "=pfn=%R00 rmap_item=%R01 mm=%R02 err=%R03", NULL};
static const struct text_known_field fields_406[] = {FIELD("ksm_page", ADDRESS, 'w', NULL), FIELD("pfn", U64, 'R', NULL), FIELD("rmap_item", ADDRESS, 'p', NULL), FIELD("mm", ADDRESS, 'p', NULL), FIELD("err", S32, 'R', NULL)};
static const char *const forms_408[] = {"=ksm_page=%R00 pfn=%R01 rmap_item=%R02 mm=%R03 err=%R04", " %w00pfn %D01 rmap_item %p02 mm %p03 error %d04", NULL};
static const struct text_known_field fields_407[] = {FIELD("pfn", U64, 'R', NULL)};
static const char *const forms_409[] = {" pfn %D00", "=pfn=%R00", NULL};
static const struct text_known_field fields_408[] = {FIELD("pfn", U64, 'R', NULL), FIELD("rmap_item", ADDRESS, 'p', NULL), FIELD("mm", ADDRESS, 'p', NULL)};
static const char *const forms_410[] = {" pfn %D00 rmap_item %p01 mm %p02", "=pfn=%R00 rmap_item=%R01 mm=%R02", NULL};
static const struct text_known_field fields_409[] = {FIELD("seq", S32, 'R', NULL), FIELD("rmap_entries", U32, 'R', NULL)};
static const char *const forms_411[] = {"=seq=%R00 rmap_entries=%R01", " seq %d00 rmap size %d01", NULL};
static const struct ks_label labels_68[] = {VALUE(0x2, "IOAPIC"), VALUE(0x1, "PIC slave"), VALUE(0x0, "PIC master"), {0}};
static const struct text_known_field fields_410[] = {FIELD("irqchip", U32, 'l', labels_68), FIELD("pin", U32, 'R', NULL)};
static const char *const forms_412[] = {" irqchip %l00 pin %d01", "=irqchip=%R00 pin=%R01", NULL};
static const struct text_known_field fields_411[] = {FIELD("start", U64, 'H', NULL), FIELD("end", U64, 'H', NULL)};
static const char *const forms_413[] = {" mmu notifier age hva: %X00 -- %X01", "=start=%R00 end=%R01", NULL};
static const struct text_known_field fields_412[] = {FIELD("rw", U32, 'w', NULL), FIELD("reg", U32, 'w', NULL), FIELD("val", U64, 'R', NULL)};
static const char *const forms_414[] = {"=rw=%R00 reg=%R01 val=%R02", " apic_%w00 %w01 = 0x%X02", NULL};
static const struct text_known_field fields_413[] = {FIELD("apicid", U32, 'H', NULL), FIELD("dm", U16, 'R', NULL), FIELD("tm", U16, 'R', NULL), FIELD("vec", U8, 'R', NULL)};
static const char *const forms_415[] = {"=apicid=%H00 dm=%R01 tm=%R02 vec=%R03", " apicid %x00 vec %d03 (%*--)", NULL};
static const struct text_known_field fields_414[] = {FIELD("icr_low", U32, 'R', NULL), FIELD("dest_id", U32, 'H', NULL)};
static const char *const forms_416[] = {"=icr_low=%R00 dest_id=%H01", " dst %x01 vec %d00 (%*--)", NULL};
static const struct ks_label labels_69[] = {VALUE(0x1, "set"), VALUE(0x0, "cleared"), {0}};
static const struct ks_label labels_70[] = {VALUE(0x0, ""), {0}};
static const struct text_known_field fields_415[] = {FIELD("reason", S32, 'R', NULL), FIELD("set", BOOL, 'c', labels_69), FIELD("inhibits", U64, 'R', labels_70)};
static const char *const forms_417[] = {"=reason=%R00 set=%R01 inhibits=%R02", " %c01 reason=%d00, inhibits=0x%X02%*--", NULL};
static const struct text_known_field fields_416[] = {FIELD("address", U64, 'H', NULL), FIELD("gva", U64, 'H', NULL)};
static const char *const forms_418[] = {" gva %X01 address %X00", "=address=%R00 gva=%R01", NULL};
static const struct text_known_field fields_417[] = {FIELD("token", U64, 'H', NULL), FIELD("gva", U64, 'H', NULL)};
static const char *const forms_419[] = {" token %X00 gva %X01", "=token=%R00 gva=%R01", NULL};
static const struct text_known_field fields_418[] = {FIELD("gva", U64, 'H', NULL), FIELD("gfn", U64, 'H', NULL)};
static const char *const forms_420[] = {" gva = %X00, gfn = %X01", "=gva=%R00 gfn=%R01", NULL};
static const struct text_known_field fields_419[] = {FIELD("vcpuid", U32, 'R', NULL), FIELD("apicid", U32, 'R', NULL)};
static const char *const forms_421[] = {" vcpuid=%d00, apicid=%d01", "=vcpuid=%R00 apicid=%R01", NULL};
static const struct text_known_field fields_420[] = {FIELD("vmid", U32, 'R', NULL), FIELD("vcpuid", U32, 'R', NULL)};
static const char *const forms_422[] = {" vmid=%d00, vcpuid=%d01", "=vmid=%R00 vcpuid=%R01", NULL};
static const struct text_known_field fields_421[] = {FIELD("vcpu", U32, 'R', NULL), FIELD("icrh", U32, 'H', NULL), FIELD("icrl", U32, 'H', NULL), FIELD("id", U32, 'R', NULL), FIELD("index", U32, 'R', NULL)};
static const char *const forms_423[] = {" vcpu=%d00, icrh:icrl=%x01:%x02, id=%d03, index=%d04", "=vcpu=%R00 icrh=%R01 icrl=%H02 id=%R03 index=%R04", NULL};
static const struct text_known_field fields_422[] = {FIELD("icrh", U32, 'H', NULL), FIELD("icrl", U32, 'H', NULL), FIELD("index", U32, 'R', NULL)};
static const char *const forms_424[] = {" icrh:icrl=%x00:%x01, index=%d02", "=icrh=%R00 icrl=%H01 index=%R02", NULL};
static const struct ks_label labels_71[] = {VALUE(0x1, "trap"), VALUE(0x0, "fault"), {0}};
static const struct ks_label labels_72[] = {VALUE(0x1, "write"), VALUE(0x0, "read"), {0}};
static const struct text_known_field fields_423[] = {FIELD("vcpu", U32, 'R', NULL), FIELD("offset", U32, 'H', NULL), FIELD("ft", BOOL, 'c', labels_71), FIELD("rw", BOOL, 'c', labels_72), FIELD("vec", U32, 'H', NULL)};
static const char *const forms_425[] = {" vcpu=%d00, offset=%x01(%*--), %c02, %c03, vec=%x04", "=vcpu=%R00 offset=%R01 ft=%R02 rw=%R03 vec=%R04", NULL};
static const struct ks_label labels_73[] = {VALUE(0x1, "found"), VALUE(0x0, "not found"), {0}};
static const struct ks_label labels_74[] = {VALUE(0x1, ", used max basic"), VALUE(0x0, ""), {0}};
static const struct text_known_field fields_424[] = {FIELD("function", U32, 'H', NULL), FIELD("index", U32, 'H', NULL), FIELD("rax", U64, 'H', NULL), FIELD("rbx", U64, 'H', NULL), FIELD("rcx", U64, 'H', NULL), FIELD("rdx", U64, 'H', NULL), FIELD("found", BOOL, 'R', labels_73), FIELD("used_max_basic", BOOL, 'R', labels_74)};
static const char *const forms_426[] = {"=function=%H00 index=%H01 rax=%H02 rbx=%H03 rcx=%H04 rdx=%H05 found=%R06 used_max_basic=%R07", " func %x00 idx %x01 rax %X02 rbx %X03 rcx %X04 rdx %X05, cpuid entry %*--", NULL};
static const struct text_known_field fields_425[] = {FIELD("rw", U32, 'w', NULL), FIELD("cr", U32, 'H', NULL), FIELD("val", U64, 'R', NULL)};
static const char *const forms_427[] = {"=rw=%R00 cr=%H01 val=%R02", " cr_%w00 %x01 = 0x%X02", NULL};
static const struct text_known_field fields_426[] = {FIELD("vcpu_id", S32, 'R', NULL)};
static const char *const forms_428[] = {"=vcpu_id=%R00", " vcpu %d00", NULL};
static const struct text_known_field fields_427[] = {FIELD("index", S32, 'R', NULL), FIELD("dirty_index", U32, 'R', NULL), FIELD("reset_index", U32, 'R', NULL), FIELD("slot", U32, 'R', NULL), FIELD("offset", U64, 'R', NULL)};
static const char *const forms_429[] = {" ring %d00: dirty 0x%x01 reset 0x%x02 slot %d03 offset 0x%X04 (used %d--)", "=index=%R00 dirty_index=%R01 reset_index=%R02 slot=%R03 offset=%R04", NULL};
static const struct text_known_field fields_428[] = {FIELD("index", S32, 'R', NULL), FIELD("dirty_index", U32, 'R', NULL), FIELD("reset_index", U32, 'R', NULL)};
static const char *const forms_430[] = {" ring %d00: dirty 0x%x01 reset 0x%x02 (used %d--)", "=index=%R00 dirty_index=%R01 reset_index=%R02", NULL};
static const struct ks_label labels_75[] = {VALUE(0x9, "prot64"), VALUE(0x5, "prot32"), VALUE(0x1, "prot16"), VALUE(0x3, "vm16"), VALUE(0x0, "real"), {0}};
static const struct text_known_field fields_429[] = {FIELD("rip", U64, 'H', NULL), FIELD("csbase", U32, 'H', NULL), FIELD("len", U8, 'R', NULL), FIELD("insn", ANY, '?', NULL), FIELD("flags", U8, 'l', labels_75), FIELD("failed", U8, 'w', NULL)};
static const char *const forms_431[] = {"=rip=%H00 csbase=%H01 len=%R02 insn=%w03 flags=%R04 failed=%R05", " %x01:%X00:%*-- (%l04)%w05", NULL};
static const struct ks_label labels_76[] = {VALUE(0x1, "[immediate exit]"), VALUE(0x0, ""), {0}};
static const struct text_known_field fields_430[] = {FIELD("vcpu_id", U32, 'R', NULL), FIELD("rip", U64, 'R', NULL), FIELD("immediate_exit", BOOL, 'l', labels_76), FIELD("intr_info", U32, 'R', NULL), FIELD("error_code", U32, 'R', NULL)};
static const char *const forms_432[] = {"=vcpu_id=%R00 rip=%R01 immediate_exit=%R02 intr_info=%R03 error_code=%R04", " vcpu %d00, rip 0x%X01 intr_info 0x%x03 error_code 0x%x04%l02", " vcpu %d00 rip 0x%X01", " vcpu %d00", NULL};
static const struct text_known_field fields_431[] = {FIELD("apicid", U32, 'H', NULL), FIELD("vector", S32, 'R', NULL)};
static const char *const forms_433[] = {" apicid %x00 vector %d01", "=apicid=%H00 vector=%R01", NULL};
static const struct text_known_field fields_432[] = {FIELD("exit_reason", U32, 'w', NULL), FIELD("guest_rip", U64, 'R', NULL), FIELD("isa", U32, 'R', NULL), FIELD("info1", U64, 'H', NULL), FIELD("info2", U64, 'H', NULL), FIELD("intr_info", U32, 'R', NULL), FIELD("error_code", U32, 'R', NULL), FIELD("vcpu_id", U32, 'R', NULL), FIELD("requests", U64, 'R', NULL)};
static const char *const forms_434[] = {"=exit_reason=%R00 guest_rip=%R01 isa=%R02 info1=%R03 info2=%R04 intr_info=%R05 error_code=%R06 vcpu_id=%R07 requests=%R08", " vcpu %d07 reason %w00 rip 0x%X01 info1 0x%X03 info2 0x%X04 intr_info 0x%x05 error_code 0x%x06 requests 0x%X08", " reason %w00 rip 0x%X01 info %X03 %X04", NULL};
static const struct text_known_field fields_433[] = {FIELD("gpa", U64, 'R', NULL)};
static const char *const forms_435[] = {" fast mmio at gpa 0x%X00", "=gpa=%R00", NULL};
static const struct ks_label labels_77[] = {VALUE(0x1, "load"), VALUE(0x0, "unload"), {0}};
static const struct text_known_field fields_434[] = {FIELD("load", U32, 'l', labels_77)};
static const char *const forms_436[] = {"=load=%R00", " %l00", NULL};
static const struct text_known_field fields_435[] = {FIELD("grow", BOOL, 'c', labels_53), FIELD("vcpu_id", U32, 'R', NULL), FIELD("new", U32, 'R', NULL), FIELD("old", U32, 'R', NULL)};
static const char *const forms_437[] = {" vcpu %d01: halt_poll_ns %d02 (%c00 %d03)", "=grow=%R00 vcpu_id=%R01 new=%R02 old=%R03", NULL};
static const struct ks_label labels_78[] = {VALUE(0x1, "(L2)"), VALUE(0x0, ""), {0}};
static const struct text_known_field fields_436[] = {FIELD("processor_mask", U64, 'R', NULL), FIELD("address_space", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("guest_mode", BOOL, 'l', labels_78)};
static const char *const forms_438[] = {"=processor_mask=%R00 address_space=%R01 flags=%R02 guest_mode=%R03", " processor_mask 0x%X00 address_space 0x%X01 flags 0x%X02 %l03", NULL};
static const struct text_known_field fields_437[] = {FIELD("valid_bank_mask", U64, 'R', NULL), FIELD("format", U64, 'R', NULL), FIELD("address_space", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("guest_mode", BOOL, 'l', labels_78)};
static const char *const forms_439[] = {"=valid_bank_mask=%R00 format=%R01 address_space=%R02 flags=%R03 guest_mode=%R04", " valid_bank_mask 0x%X00 format 0x%X01 address_space 0x%X02 flags 0x%X03 %l04", NULL};
static const struct ks_label labels_79[] = {VALUE(0x1, "fast"), VALUE(0x0, "slow"), {0}};
static const struct text_known_field fields_438[] = {FIELD("rep_cnt", U16, 'R', NULL), FIELD("rep_idx", U16, 'R', NULL), FIELD("ingpa", U64, 'R', NULL), FIELD("outgpa", U64, 'R', NULL), FIELD("code", U16, 'R', NULL), FIELD("var_cnt", U16, 'R', NULL), FIELD("fast", BOOL, 'c', labels_79)};
static const char *const forms_440[] = {"=rep_cnt=%R00 rep_idx=%R01 ingpa=%R02 outgpa=%R03 code=%R04 var_cnt=%R05 fast=%R06", " code 0x%x04 %c06 var_cnt 0x%x05 rep_cnt 0x%x00 idx 0x%x01 in 0x%X02 out 0x%X03", NULL};
static const struct text_known_field fields_439[] = {FIELD("result", U64, 'R', NULL)};
static const char *const forms_441[] = {" result 0x%X00", "=result=%R00", NULL};
static const struct text_known_field fields_440[] = {FIELD("vcpu_id", S32, 'R', NULL), FIELD("sint", U32, 'R', NULL)};
static const char *const forms_442[] = {" vcpu_id %d00 sint %d01", "=vcpu_id=%R00 sint=%R01", NULL};
static const struct text_known_field fields_441[] = {FIELD("vector", U32, 'H', NULL), FIELD("processor_mask", U64, 'R', NULL)};
static const char *const forms_443[] = {" vector %x00 processor_mask 0x%X01", "=vector=%H00 processor_mask=%R01", NULL};
static const struct text_known_field fields_442[] = {FIELD("vector", U32, 'H', NULL), FIELD("format", U64, 'H', NULL), FIELD("valid_bank_mask", U64, 'R', NULL)};
static const char *const forms_444[] = {" vector %x00 format %X01 valid_bank_mask 0x%X02", "=vector=%H00 format=%H01 valid_bank_mask=%R02", NULL};
static const struct text_known_field fields_443[] = {FIELD("vcpu_id", S32, 'R', NULL), FIELD("timer_index", S32, 'R', NULL)};
static const char *const forms_445[] = {"=vcpu_id=%R00 timer_index=%R01", " vcpu_id %d00 timer %d01", NULL};
static const struct text_known_field fields_444[] = {FIELD("vcpu_id", S32, 'R', NULL), FIELD("timer_index", S32, 'R', NULL), FIELD("direct", S32, 'R', NULL), FIELD("msg_send_result", S32, 'R', NULL)};
static const char *const forms_446[] = {"=vcpu_id=%R00 timer_index=%R01 direct=%R02 msg_send_result=%R03", " vcpu_id %d00 timer %d01 direct %d02 send result %d03", NULL};
static const struct text_known_field fields_445[] = {FIELD("vcpu_id", S32, 'R', NULL), FIELD("timer_index", S32, 'R', NULL), FIELD("config", U64, 'R', NULL), FIELD("host", BOOL, 'R', NULL)};
static const char *const forms_447[] = {"=vcpu_id=%R00 timer_index=%R01 config=%R02 host=%R03", " vcpu_id %d00 timer %d01 config 0x%X02 host %d03", NULL};
static const struct text_known_field fields_446[] = {FIELD("vcpu_id", S32, 'R', NULL), FIELD("timer_index", S32, 'R', NULL), FIELD("count", U64, 'R', NULL), FIELD("host", BOOL, 'R', NULL)};
static const char *const forms_448[] = {"=vcpu_id=%R00 timer_index=%R01 count=%R02 host=%R03", " vcpu_id %d00 timer %d01 count %D02 host %d03", NULL};
static const struct text_known_field fields_447[] = {FIELD("vcpu_id", S32, 'R', NULL), FIELD("timer_index", S32, 'R', NULL), FIELD("time_now", U64, 'R', NULL), FIELD("count", U64, 'R', NULL)};
static const char *const forms_449[] = {"=vcpu_id=%R00 timer_index=%R01 time_now=%R02 count=%R03", " vcpu_id %d00 timer %d01 time_now %D02 count %D03", NULL};
static const struct text_known_field fields_448[] = {FIELD("vcpu_id", S32, 'R', NULL), FIELD("timer_index", S32, 'R', NULL), FIELD("time_now", U64, 'R', NULL), FIELD("exp_time", U64, 'R', NULL)};
static const char *const forms_450[] = {"=vcpu_id=%R00 timer_index=%R01 time_now=%R02 exp_time=%R03", " vcpu_id %d00 timer %d01 time_now %D02 exp_time %D03", NULL};
static const struct text_known_field fields_449[] = {FIELD("vcpu_id", S32, 'R', NULL), FIELD("vp_index", U32, 'R', NULL), FIELD("msr", U32, 'R', NULL), FIELD("data", U64, 'R', NULL)};
static const char *const forms_451[] = {" vcpu_id %d00 vp_index %d01 msr 0x%x02 data 0x%X03", "=vcpu_id=%R00 vp_index=%R01 msr=%R02 data=%R03", NULL};
static const struct text_known_field fields_450[] = {FIELD("vcpu_id", S32, 'R', NULL), FIELD("sint", U32, 'R', NULL), FIELD("vector", S32, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_452[] = {"=vcpu_id=%R00 sint=%R01 vector=%R02 ret=%R03", " vcpu_id %d00 vector %d02", NULL};
static const char *const forms_453[] = {" vcpu_id %d00 sint %d01 vector %d02 ret %d03", "=vcpu_id=%R00 sint=%R01 vector=%R02 ret=%R03", NULL};
static const struct text_known_field fields_451[] = {FIELD("vcpu_id", S32, 'R', NULL), FIELD("msr", U32, 'R', NULL), FIELD("data", U64, 'R', NULL), FIELD("host", BOOL, 'R', NULL)};
static const char *const forms_454[] = {" vcpu_id %d00 msr 0x%x01 data 0x%X02 host %d03", "=vcpu_id=%R00 msr=%R01 data=%R02 host=%R03", NULL};
static const struct text_known_field fields_452[] = {FIELD("vcpu_id", U32, 'H', NULL), FIELD("hv_timer_in_use", U32, 'H', NULL)};
static const char *const forms_455[] = {"=vcpu_id=%H00 hv_timer_in_use=%H01", " vcpu_id %x00 hv_timer %x01", NULL};
static const struct text_known_field fields_453[] = {FIELD("nr", U64, 'R', NULL), FIELD("a0", U64, 'R', NULL), FIELD("a1", U64, 'R', NULL), FIELD("a2", U64, 'R', NULL), FIELD("a3", U64, 'R', NULL)};
static const char *const forms_456[] = {" nr 0x%X00 a0 0x%X01 a1 0x%X02 a2 0x%X03 a3 0x%X04", "=nr=%R00 a0=%R01 a1=%R02 a2=%R03 a3=%R04", NULL};
static const struct ks_label labels_80[] = {VALUE(0x1, " [reinjected]"), VALUE(0x0, ""), {0}};
static const struct text_known_field fields_454[] = {FIELD("exception", U8, 'R', NULL), FIELD("has_error", U8, 'R', NULL), FIELD("error_code", U32, 'R', NULL), FIELD("reinjected", BOOL, 'R', labels_80)};
static const char *const forms_457[] = {"=exception=%R00 has_error=%R01 error_code=%R02 reinjected=%R03", " %*--", NULL};
static const struct ks_label labels_81[] = {VALUE(0x1, "Soft/INTn"), VALUE(0x0, "IRQ"), {0}};
static const struct text_known_field fields_455[] = {FIELD("vector", U32, 'R', NULL), FIELD("soft", BOOL, 'l', labels_81), FIELD("reinjected", BOOL, 'l', labels_80)};
static const char *const forms_458[] = {"=vector=%R00 soft=%R01 reinjected=%R02", " %l01 0x%x00%l02", NULL};
static const struct text_known_field fields_456[] = {FIELD("rip", U64, 'R', NULL), FIELD("asid", U32, 'R', NULL), FIELD("address", U64, 'R', NULL)};
static const char *const forms_459[] = {" rip: 0x%X00 asid: %d01 address: 0x%X02", "=rip=%R00 asid=%R01 address=%R02", NULL};
static const struct text_known_field fields_457[] = {FIELD("e", U64, 'w', NULL)};
static const char *const forms_460[] = {" dst %x-- vec %d-- (%w00)", "=e=%R00", NULL};
static const struct ks_label labels_82[] = {VALUE(0x1, " (coalesced)"), VALUE(0x0, ""), {0}};
static const struct text_known_field fields_458[] = {FIELD("e", U64, 'w', NULL), FIELD("pin", S32, 'R', NULL), FIELD("coalesced", BOOL, 'l', labels_82)};
static const char *const forms_461[] = {"=e=%R00 pin=%R01 coalesced=%R02", " pin %d01 dst %x-- vec %d-- (%w00)%l02", NULL};
static const struct ks_label labels_83[] = {VALUE(0x2, "write"), VALUE(0x1, "read"), VALUE(0x0, "unsatisfied-read"), {0}};
static const struct text_known_field fields_459[] = {FIELD("type", U32, 'l', labels_83), FIELD("len", U32, 'R', NULL), FIELD("gpa", U64, 'R', NULL), FIELD("val", U64, 'R', NULL)};
static const char *const forms_462[] = {" mmio %l00 len %d01 gpa 0x%X02 val 0x%X03", "=type=%R00 len=%R01 gpa=%R02 val=%R03", NULL};
static const struct ks_label labels_84[] = {VALUE(0x1, "new"), VALUE(0x0, "existing"), {0}};
static const struct text_known_field fields_460[] = {FIELD("mmu_valid_gen", U8, 'R', NULL), FIELD("gfn", U64, 'R', NULL), FIELD("role", U32, 'R', NULL), FIELD("root_count", U32, 'R', NULL), FIELD("unsync", BOOL, 'R', NULL), FIELD("created", BOOL, 'c', labels_84)};
static const char *const forms_463[] = {"=mmu_valid_gen=%R00 gfn=%R01 role=%R02 root_count=%R03 unsync=%R04 created=%R05", " %*-- %c05", NULL};
static const struct text_known_field fields_461[] = {FIELD("addr", U64, 'H', NULL), FIELD("pferr", U32, 'H', labels_46)};
static const char *const forms_464[] = {" addr %X00 pferr %x01 %*--", "=addr=%H00 pferr=%H01", NULL};
static const struct text_known_field fields_462[] = {FIELD("pte", U64, 'H', NULL), FIELD("level", U32, 'R', NULL)};
static const char *const forms_465[] = {" pte %X00 level %d01", "=pte=%H00 level=%R01", NULL};
static const struct text_known_field fields_463[] = {FIELD("mmu_valid_gen", U8, 'R', NULL), FIELD("gfn", U64, 'R', NULL), FIELD("role", U32, 'R', NULL), FIELD("root_count", U32, 'R', NULL), FIELD("unsync", BOOL, 'R', NULL)};
static const char *const forms_466[] = {"=mmu_valid_gen=%R00 gfn=%R01 role=%R02 root_count=%R03 unsync=%R04", " %*--", NULL};
static const struct text_known_field fields_464[] = {FIELD("gpa", U64, 'H', NULL)};
static const char *const forms_467[] = {" gpa %X00", "=gpa=%H00", NULL};
static const struct ks_label labels_85[] = {VALUE(0x1, "r"), VALUE(0x0, "-"), {0}};
static const struct ks_label labels_86[] = {VALUE(0x1, "x"), VALUE(0x0, "-"), {0}};
static const struct text_known_field fields_465[] = {FIELD("gfn", U64, 'H', NULL), FIELD("spte", U64, 'H', NULL), FIELD("sptep", U64, 'H', NULL), FIELD("level", U8, 'R', NULL), FIELD("r", BOOL, 'R', labels_85), FIELD("x", BOOL, 'R', labels_86), FIELD("u", S8, 'R', NULL)};
static const char *const forms_468[] = {"=gfn=%H00 spte=%H01 sptep=%H02 level=%R03 r=%R04 x=%R05 u=%R06", " gfn %X00 spte %X01 (%*--) level %d03 at %X02", NULL};
static const struct text_known_field fields_466[] = {FIELD("gfn", U64, 'H', NULL), FIELD("spte", U64, 'H', NULL), FIELD("level", S32, 'R', NULL), FIELD("errno", S32, 'R', NULL)};
static const char *const forms_469[] = {" gfn %X00 spte %X01 level %d02 errno %d03", "=gfn=%H00 spte=%H01 level=%R02 errno=%R03", NULL};
static const struct text_known_field fields_467[] = {FIELD("gfn", U64, 'H', NULL), FIELD("pfn", U64, 'H', NULL), FIELD("level", U8, 'R', NULL), FIELD("access", U8, 'H', NULL)};
static const char *const forms_470[] = {" gfn %X00 pfn %X01 level %d02 access %x03", "=gfn=%H00 pfn=%H01 level=%R02 access=%H03", NULL};
static const struct text_known_field fields_468[] = {FIELD("pferr", U32, 'H', labels_46)};
static const char *const forms_471[] = {" pferr %x00 %*--", "=pferr=%H00", NULL};
static const struct text_known_field fields_469[] = {FIELD("mmu_valid_gen", U8, 'R', NULL), FIELD("mmu_used_pages", U32, 'H', NULL)};
static const char *const forms_472[] = {" kvm-mmu-valid-gen %d00 used_pages %x01", "=mmu_valid_gen=%R00 mmu_used_pages=%H01", NULL};
static const struct text_known_field fields_470[] = {FIELD("address", U64, 'R', NULL), FIELD("data", U64, 'R', NULL)};
static const char *const forms_473[] = {"=address=%R00 data=%R01", " dst %X-- vec %d-- (%*--)", NULL};
static const struct text_known_field fields_471[] = {FIELD("write", U32, 'w', NULL), FIELD("ecx", U32, 'H', NULL), FIELD("data", U64, 'R', NULL), FIELD("exception", U8, 'w', NULL)};
static const char *const forms_474[] = {"=write=%R00 ecx=%H01 data=%R02 exception=%R03", " msr_%w00 %x01 = 0x%X02%w03", NULL};
static const struct text_known_field fields_472[] = {FIELD("cr_read", U16, 'H', NULL), FIELD("cr_write", U16, 'H', NULL), FIELD("exceptions", U32, 'H', NULL), FIELD("intercept1", U32, 'H', NULL), FIELD("intercept2", U32, 'H', NULL), FIELD("intercept3", U32, 'H', NULL)};
static const char *const forms_475[] = {"=cr_read=%H00 cr_write=%H01 exceptions=%H02 intercept1=%H03 intercept2=%H04 intercept3=%H05", " cr_read: %x00 cr_write: %x01 excp: %x02 intercepts: %x03 %x04 %x05", NULL};
static const struct text_known_field fields_473[] = {FIELD("rip", U64, 'R', NULL)};
static const char *const forms_476[] = {" rip: 0x%X00", "=rip=%R00", NULL};
static const struct ks_label labels_87[] = {VALUE(0x1, "y"), VALUE(0x0, "n"), {0}};
static const struct text_known_field fields_474[] = {FIELD("rip", U64, 'R', NULL), FIELD("vmcb", U64, 'R', NULL), FIELD("nested_rip", U64, 'R', NULL), FIELD("int_ctl", U32, 'R', NULL), FIELD("event_inj", U32, 'R', NULL), FIELD("tdp_enabled", BOOL, 'c', labels_87), FIELD("guest_pgd", U64, 'R', NULL), FIELD("isa", U32, 'R', NULL)};
static const char *const forms_477[] = {"=rip=%R00 vmcb=%R01 nested_rip=%R02 int_ctl=%R03 event_inj=%R04 tdp_enabled=%R05 guest_pgd=%R06 isa=%R07", " rip: 0x%X00 %*--: 0x%X01 nested_rip: 0x%X02 int_ctl: 0x%x03 event_inj: 0x%x04 nested_%*--=%c05 %*--: 0x%X06", NULL};
static const struct text_known_field fields_475[] = {FIELD("msg", TEXT, 's', NULL), FIELD("err", U32, 'R', NULL)};
static const char *const forms_478[] = {"=msg=%s00 err=%R01", " %*--", NULL};
static const struct text_known_field fields_476[] = {FIELD("exit_reason", U32, 'w', NULL), FIELD("guest_rip", U64, 'R', NULL), FIELD("isa", U32, 'R', NULL), FIELD("info1", U64, 'R', NULL), FIELD("info2", U64, 'R', NULL), FIELD("intr_info", U32, 'R', NULL), FIELD("error_code", U32, 'R', NULL), FIELD("vcpu_id", U32, 'R', NULL), FIELD("requests", U64, 'R', NULL)};
static const char *const forms_479[] = {"=exit_reason=%R00 guest_rip=%R01 isa=%R02 info1=%R03 info2=%R04 intr_info=%R05 error_code=%R06 vcpu_id=%R07 requests=%R08", " vcpu %d07 reason %w00 rip 0x%X01 info1 0x%X03 info2 0x%X04 intr_info 0x%x05 error_code 0x%x06 requests 0x%X08", NULL};
static const struct text_known_field fields_477[] = {FIELD("exit_code", U32, 'w', NULL), FIELD("exit_info1", U64, 'R', NULL), FIELD("exit_info2", U64, 'R', NULL), FIELD("exit_int_info", U32, 'R', NULL), FIELD("exit_int_info_err", U32, 'R', NULL), FIELD("isa", U32, 'R', NULL)};
static const char *const forms_480[] = {"=exit_code=%R00 exit_info1=%R01 exit_info2=%R02 exit_int_info=%R03 exit_int_info_err=%R04 isa=%R05", " reason: %w00 ext_inf1: 0x%X01 ext_inf2: 0x%X02 ext_int: 0x%x03 ext_int_err: 0x%x04", NULL};
static const struct text_known_field fields_478[] = {FIELD("vcpu_id", U32, 'R', NULL), FIELD("guest_rip", U64, 'R', NULL), FIELD("fault_address", U64, 'R', NULL), FIELD("error_code", U64, 'R', NULL)};
static const char *const forms_481[] = {"=vcpu_id=%R00 guest_rip=%R01 fault_address=%R02 error_code=%R03", " vcpu %d00 rip 0x%X01 address 0x%X02 error_code 0x%X03", NULL};
static const struct ks_label labels_88[] = {VALUE(0x1, "enabled and being updated"), VALUE(0x0, "disabled"), {0}};
static const struct text_known_field fields_479[] = {FIELD("host_irq", U32, 'R', NULL), FIELD("vcpu_id", S32, 'R', NULL), FIELD("gsi", U32, 'R', NULL), FIELD("gvec", U32, 'R', NULL), FIELD("set", BOOL, 'l', labels_88)};
static const char *const forms_482[] = {" PI is %l04 for irq %d00, vcpu %d01, gsi: 0x%x02, gvec: 0x%x03", "=host_irq=%R00 vcpu_id=%R01 gsi=%R02 gvec=%R03 set=%R04", NULL};
static const struct text_known_field fields_480[] = {FIELD("chip", U8, 'R', NULL), FIELD("pin", U8, 'R', NULL), FIELD("elcr", U8, 'R', NULL), FIELD("imr", U8, 'R', NULL), FIELD("coalesced", BOOL, 'l', labels_82)};
static const char *const forms_483[] = {"=chip=%R00 pin=%R01 elcr=%R02 imr=%R03 coalesced=%R04", " chip %d00 pin %d01 (%*--)%l04", NULL};
static const struct text_known_field fields_481[] = {FIELD("rw", U32, 'c', labels_72), FIELD("port", U32, 'R', NULL), FIELD("size", U32, 'R', NULL), FIELD("count", U32, 'R', NULL), FIELD("val", U32, 'R', NULL)};
static const char *const forms_484[] = {" pio_%c00 at 0x%x01 size %d02 count %d03 val 0x%x04 %*--", "=rw=%R00 port=%R01 size=%R02 count=%R03 val=%R04", NULL};
static const struct text_known_field fields_482[] = {FIELD("vcpu_id", U32, 'R', NULL), FIELD("new", U32, 'R', NULL), FIELD("old", U32, 'R', NULL)};
static const char *const forms_485[] = {" vcpu %d00 old %d02 new %d01 (%*--)", "=vcpu_id=%R00 new=%R01 old=%R02", NULL};
static const struct text_known_field fields_483[] = {FIELD("vcpu_id", U32, 'R', NULL)};
static const char *const forms_486[] = {" vcpu %d00: PML full", "=vcpu_id=%R00", NULL};
static const struct text_known_field fields_484[] = {FIELD("vcpu_id", U32, 'R', NULL), FIELD("need_flush_tlb", BOOL, 'c', labels_3)};
static const char *const forms_487[] = {"=vcpu_id=%R00 need_flush_tlb=%R01", " vcpu %d00 need_flush_tlb %c01", NULL};
static const struct text_known_field fields_485[] = {FIELD("vcpu_id", U32, 'R', NULL), FIELD("version", U32, 'R', NULL), FIELD("tsc_timestamp", U64, 'R', NULL), FIELD("system_time", U64, 'R', NULL), FIELD("tsc_to_system_mul", U32, 'R', NULL), FIELD("tsc_shift", S8, 'R', NULL), FIELD("flags", U8, 'R', NULL)};
static const char *const forms_488[] = {" vcpu_id %d00, pvclock { version %d01, tsc_timestamp 0x%X02, system_time 0x%X03, tsc_to_system_mul 0x%x04, tsc_shift %d05, flags 0x%x06 }", "=vcpu_id=%R00 version=%R01 tsc_timestamp=%R02 system_time=%R03 tsc_to_system_mul=%R04 tsc_shift=%R05 flags=%R06", NULL};
static const struct text_known_field fields_486[] = {FIELD("vcpu_id", U32, 'R', NULL), FIELD("gpa", U64, 'H', NULL), FIELD("pfn", U64, 'R', NULL), FIELD("error_code", U64, 'R', NULL), FIELD("rmp_level", S32, 'R', NULL), FIELD("psmash_ret", S32, 'R', NULL)};
static const char *const forms_489[] = {" vcpu %d00 gpa %X01 pfn 0x%X02 error_code 0x%X03 rmp_level %d04 psmash_ret %d05", "=vcpu_id=%R00 gpa=%H01 pfn=%R02 error_code=%R03 rmp_level=%R04 psmash_ret=%R05", NULL};
static const struct text_known_field fields_487[] = {FIELD("gsi", U32, 'R', NULL), FIELD("level", S32, 'R', NULL), FIELD("irq_source_id", S32, 'R', NULL)};
static const char *const forms_490[] = {"=gsi=%R00 level=%R01 irq_source_id=%R02", " gsi %d00 level %d01 source %d02", NULL};
static const struct text_known_field fields_488[] = {FIELD("rip", U64, 'R', NULL), FIELD("slb", U32, 'R', NULL)};
static const char *const forms_491[] = {" rip: 0x%X00 slb: 0x%x01", "=rip=%R00 slb=%R01", NULL};
static const struct ks_label labels_89[] = {VALUE(0x1, "entering"), VALUE(0x0, "leaving"), {0}};
static const struct text_known_field fields_489[] = {FIELD("vcpu_id", U32, 'R', NULL), FIELD("smbase", U64, 'R', NULL), FIELD("entering", BOOL, 'c', labels_89)};
static const char *const forms_492[] = {"=vcpu_id=%R00 smbase=%R01 entering=%R02", " vcpu %d00: %c02 SMM, smbase 0x%X01", NULL};
static const struct text_known_field fields_490[] = {FIELD("gfn", U64, 'H', NULL), FIELD("old_spte", U64, 'H', NULL), FIELD("new_spte", U64, 'H', NULL), FIELD("level", U8, 'R', NULL), FIELD("as_id", U8, 'R', NULL)};
static const char *const forms_493[] = {" as id %d04 gfn %X00 level %d03 old_spte %X01 new_spte %X02", "=gfn=%H00 old_spte=%H01 new_spte=%H02 level=%R03 as_id=%R04", NULL};
static const struct text_known_field fields_491[] = {FIELD("hva", U64, 'H', NULL)};
static const char *const forms_494[] = {" mmu notifier test age hva: %X00", "=hva=%R00", NULL};
static const struct text_known_field fields_492[] = {FIELD("vcpu_id", U32, 'R', NULL), FIELD("nr_vcpus_matched_tsc", U32, 'R', NULL), FIELD("online_vcpus", U32, 'R', NULL), FIELD("use_master_clock", BOOL, 'R', NULL), FIELD("host_clock", U32, 'w', NULL)};
static const char *const forms_495[] = {"=vcpu_id=%R00 nr_vcpus_matched_tsc=%R01 online_vcpus=%R02 use_master_clock=%R03 host_clock=%R04", " vcpu_id %d00 masterclock %d03 offsetmatched %d01 nr_online %d02 hostclock %w04", NULL};
static const char *const forms_496[] = {" mmu notifier unmap range: %X00 -- %X01", "=start=%R00 end=%R01", NULL};
static const struct text_known_field fields_493[] = {FIELD("use_master_clock", BOOL, 'R', NULL), FIELD("host_clock", U32, 'w', NULL), FIELD("offset_matched", BOOL, 'R', NULL)};
static const char *const forms_497[] = {"=use_master_clock=%R00 host_clock=%R01 offset_matched=%R02", " masterclock %d00 hostclock %w01 offsetmatched %d02", NULL};
static const struct text_known_field fields_494[] = {FIELD("reason", U32, 'R', NULL), FIELD("errno", S32, 'R', NULL)};
static const char *const forms_498[] = {"=reason=%R00 errno=%R01", " reason %*-- (%d--)", NULL};
static const struct ks_label labels_90[] = {VALUE(0x1, "wait"), VALUE(0x0, "poll"), {0}};
static const struct ks_label labels_91[] = {VALUE(0x1, "valid"), VALUE(0x0, "invalid"), {0}};
static const struct text_known_field fields_495[] = {FIELD("ns", U64, 'R', NULL), FIELD("waited", BOOL, 'c', labels_90), FIELD("valid", BOOL, 'c', labels_91)};
static const char *const forms_499[] = {" %c01 time %D00 ns, polling %c02", "=ns=%R00 waited=%R01 valid=%R02", NULL};
static const struct text_known_field fields_496[] = {FIELD("vcpu_id", U32, 'R', NULL), FIELD("exit_reason", U64, 'H', NULL), FIELD("info1", U64, 'H', NULL), FIELD("info2", U64, 'H', NULL)};
static const char *const forms_500[] = {" vcpu %d00, exit_reason %X01, exit_info1 %X02, exit_info2 %X03", "=vcpu_id=%R00 exit_reason=%H01 info1=%H02 info2=%H03", NULL};
static const struct text_known_field fields_497[] = {FIELD("vcpu_id", U32, 'R', NULL), FIELD("ghcb_gpa", U64, 'H', NULL)};
static const char *const forms_501[] = {"=vcpu_id=%R00 ghcb_gpa=%H01", " vcpu %d00, ghcb_gpa %X01", NULL};
static const struct text_known_field fields_498[] = {FIELD("vcpu_id", U32, 'R', NULL), FIELD("ghcb_gpa", U64, 'H', NULL), FIELD("result", S32, 'R', NULL)};
static const char *const forms_502[] = {"=vcpu_id=%R00 ghcb_gpa=%H01 result=%R02", " vcpu %d00, ghcb_gpa %X01, result %d02", NULL};
static const struct text_known_field fields_499[] = {FIELD("vcpu_id", U32, 'R', NULL), FIELD("delta", S64, 'R', NULL)};
static const char *const forms_503[] = {" vcpu %d00: delta %D01 (%*--)", "=vcpu_id=%R00 delta=%R01", NULL};
static const struct text_known_field fields_500[] = {FIELD("vcpu_id", U32, 'R', NULL), FIELD("previous_tsc_offset", U64, 'R', NULL), FIELD("next_tsc_offset", U64, 'R', NULL)};
static const char *const forms_504[] = {"=vcpu_id=%R00 previous_tsc_offset=%R01 next_tsc_offset=%R02", " vcpu=%d00 prev=%D01 next=%D02", NULL};
static const struct text_known_field fields_501[] = {FIELD("cpl", U8, 'R', NULL), FIELD("nr", U64, 'R', NULL), FIELD("a0", U64, 'R', NULL), FIELD("a1", U64, 'R', NULL), FIELD("a2", U64, 'R', NULL), FIELD("a3", U64, 'R', NULL), FIELD("a4", U64, 'R', NULL), FIELD("a5", U64, 'H', NULL)};
static const char *const forms_505[] = {" cpl %d00 nr 0x%X01 a0 0x%X02 a1 0x%X03 a2 0x%X04 a3 0x%X05 a4 0x%X06 a5 %X07", "=cpl=%R00 nr=%R01 a0=%R02 a1=%R03 a2=%R04 a3=%R05 a4=%R06 a5=%H07", NULL};
static const struct text_known_field fields_502[] = {FIELD("lease", ADDRESS, 'p', NULL), FIELD("breaker", ADDRESS, 'p', NULL), FIELD("l_fl_flags", U32, 'l', labels_7), FIELD("b_fl_flags", U32, 'l', labels_7), FIELD("l_fl_type", U8, 'l', labels_8), FIELD("b_fl_type", U8, 'l', labels_8), FIELD("conflict", BOOL, 'R', NULL)};
static const char *const forms_506[] = {"=lease=%R00 breaker=%R01 l_fl_flags=%R02 b_fl_flags=%R03 l_fl_type=%R04 b_fl_type=%R05 conflict=%R06", " conflict %d06: lease=%p00 fl_flags=%l02 fl_type=%l04; breaker=%p01 fl_flags=%l03 fl_type=%l05", NULL};
static const struct text_known_field fields_503[] = {FIELD("i_ino", U64, 'R', NULL), FIELD("s_dev", U32, 'R', NULL), FIELD("type", U8, 'l', labels_8), FIELD("ctx", ADDRESS, 'p', NULL), FIELD("dev", ANY, '?', NULL)};
static const char *const forms_507[] = {" dev=0x%?04 ino=0x%X00 type=%l02 ctx=%p03", "=i_ino=%R00 s_dev=%R01 type=%R02 ctx=%R03", "=i_ino=%R00 ctx=%R03 s_dev=%R01 type=%R02", NULL};
static const struct text_known_field fields_504[] = {FIELD("fn", ADDRESS, 's', NULL), FIELD("min", U64, 'R', NULL), FIELD("max", U64, 'R', NULL), FIELD("index", U64, 'R', NULL), FIELD("last", U64, 'R', NULL), FIELD("node", ADDRESS, 'p', NULL)};
static const char *const forms_508[] = {"=fn=%?00 min=%R01 max=%R02 index=%R03 last=%R04 node=%R05", " %s00\tNode: %p05 (%D01 %D02) range: %D03-%D04", NULL};
static const struct text_known_field fields_505[] = {FIELD("fn", ADDRESS, 's', NULL), FIELD("min", U64, 'R', NULL), FIELD("max", U64, 'R', NULL), FIELD("index", U64, 'R', NULL), FIELD("last", U64, 'R', NULL), FIELD("piv", U64, 'R', NULL), FIELD("val", ADDRESS, 'p', NULL), FIELD("node", ADDRESS, 'p', NULL)};
static const char *const forms_509[] = {"=fn=%?00 min=%R01 max=%R02 index=%R03 last=%R04 piv=%R05 val=%R06 node=%R07", " %s00\tNode %p07 (%D01 %D02) range:%D03-%D04 piv (%D05) val %p06", NULL};
static const struct text_known_field fields_506[] = {FIELD("iova", U64, 'R', NULL), FIELD("paddr", U64, 'R', NULL), FIELD("size", U64, 'R', NULL)};
static const char *const forms_510[] = {" IOMMU: iova=0x%X00 - 0x%X-- paddr=0x%X01 size=%D02", " IOMMU: iova=0x%X00 paddr=0x%X01 size=%D02", "=iova=%R00 paddr=%R01 size=%R02", NULL};
static const struct text_known_field fields_507[] = {FIELD("sptep", ADDRESS, 'p', NULL), FIELD("gfn", U64, 'H', NULL), FIELD("access", U32, 'H', NULL), FIELD("gen", U32, 'H', NULL)};
static const char *const forms_511[] = {" sptep:%p00 gfn %X01 access %x02 gen %x03", "=sptep=%R00 gfn=%H01 access=%H02 gen=%H03", NULL};
static const struct text_known_field fields_508[] = {FIELD("pid", S32, 'R', NULL), FIELD("comm", TEXT, 's', NULL), FIELD("total_vm", U64, 'R', NULL), FIELD("anon_rss", U64, 'R', NULL), FIELD("file_rss", U64, 'R', NULL), FIELD("shmem_rss", U64, 'R', NULL), FIELD("uid", U32, 'R', NULL), FIELD("pgtables", U64, 'R', NULL), FIELD("oom_score_adj", S16, 'R', NULL)};
static const char *const forms_512[] = {" pid=%d00 comm=%s01 total-vm=%D02kB anon-rss=%D03kB file-rss:%D04kB shmem-rss:%D05kB uid=%d06 pgtables=%D07kB oom_score_adj=%d08", "=pid=%R00 comm=%s01 total_vm=%R02 anon_rss=%R03 file_rss=%R04 shmem_rss=%R05 uid=%R06 pgtables=%R07 oom_score_adj=%R08", " pid=%d00", "=pid=%R00", NULL};
static const struct text_known_field fields_509[] = {FIELD("error_type", U32, 'w', NULL), FIELD("msg", TEXT, 's', NULL), FIELD("label", TEXT, 's', NULL), FIELD("error_count", U16, 'R', NULL), FIELD("mc_index", U8, 'R', NULL), FIELD("top_layer", S8, 'R', NULL), FIELD("middle_layer", S8, 'R', NULL), FIELD("lower_layer", S8, 'R', NULL), FIELD("address", S64, 'R', NULL), FIELD("grain_bits", U8, 'R', NULL), FIELD("syndrome", S64, 'R', NULL), FIELD("driver_detail", TEXT, 'w', NULL)};
static const char *const forms_513[] = {"=error_type=%R00 msg=%s01 label=%s02 error_count=%R03 mc_index=%R04 top_layer=%R05 middle_layer=%R06 lower_layer=%R07 address=%R08 grain_bits=%R09 syndrome=%R10 driver_detail=%s11", " %d03 %w00 error%*-- on %s02 (mc:%d04 location:%d05:%d06:%d07 address:0x%X08 grain:%d-- syndrome:0x%X10%w11)", NULL};
static const struct text_known_field fields_510[] = {FIELD("mcgcap", U64, 'H', NULL), FIELD("mcgstatus", U64, 'H', NULL), FIELD("status", U64, 'H', NULL), FIELD("addr", U64, 'H', NULL), FIELD("misc", U64, 'H', NULL), FIELD("synd", U64, 'H', NULL), FIELD("ipid", U64, 'H', NULL), FIELD("ip", U64, 'H', NULL), FIELD("tsc", U64, 'H', NULL), FIELD("ppin", U64, 'H', NULL), FIELD("walltime", U64, 'R', NULL), FIELD("cpu", U32, 'R', NULL), FIELD("cpuid", U32, 'H', NULL), FIELD("apicid", U32, 'H', NULL), FIELD("socketid", U32, 'R', NULL), FIELD("cs", U8, 'H', NULL), FIELD("bank", U8, 'R', NULL), FIELD("cpuvendor", U8, 'R', NULL), FIELD("microcode", U32, 'H', NULL), FIELD("v_data", ANY, '?', NULL)};
static const char *const forms_514[] = {" CPU: %d11, MCGc/s: %X00/%X01, MC%d16: %X02, IPID: %X06, ADDR: %X03, MISC: %X04, SYND: %X05, RIP: %x15:<%X07>, TSC: %X08, PPIN: %X09, vendor: %d17, CPUID: %x12, time: %D10, socket: %d14, APIC: %x13, microcode: %x18, vendor data: %*--", "=mcgcap=%H00 mcgstatus=%H01 status=%H02 addr=%H03 misc=%H04 synd=%H05 ipid=%H06 ip=%H07 tsc=%H08 ppin=%H09 walltime=%R10 cpu=%R11 cpuid=%H12 apicid=%H13 socketid=%R14 cs=%H15 bank=%R16 cpuvendor=%R17 microcode=%H18 v_data=%w19", " CPU: %d11, MCGc/s: %X00/%X01, MC%d16: %X02, IPID: %X06, ADDR: %X03, MISC: %X04, SYND: %X05, RIP: %x15:<%X07>, TSC: %X08, PPIN: %X09, vendor: %d17, CPUID: %x12, time: %D10, socket: %d14, APIC: %x13, microcode: %x18", "=mcgcap=%H00 mcgstatus=%H01 status=%H02 addr=%H03 misc=%H04 synd=%H05 ipid=%H06 ip=%H07 tsc=%H08 ppin=%H09 walltime=%R10 cpu=%R11 cpuid=%H12 apicid=%H13 socketid=%R14 cs=%H15 bank=%R16 cpuvendor=%R17 microcode=%H18", "=mcgcap=%H00 mcgstatus=%H01 status=%H02 addr=%H03 misc=%H04 synd=%H05 ipid=%H06 ip=%H07 tsc=%H08 walltime=%R10 cpu=%R11 cpuid=%H12 apicid=%H13 socketid=%R14 cs=%H15 bank=%R16 cpuvendor=%R17", " CPU: %d11, MCGc/s: %X00/%X01, MC%d16: %X02, IPID: %X06, ADDR/MISC/SYND: %X03/%X04/%X05, RIP: %x15:<%X07>, TSC: %X08, PROCESSOR: %d17:%x12, TIME: %D10, SOCKET: %d14, APIC: %x13", NULL};
static const struct text_known_field fields_511[] = {FIELD("busid", TEXT, 's', NULL), FIELD("read", U8, 'w', NULL), FIELD("addr", U8, 'R', NULL), FIELD("val", U16, 'R', NULL), FIELD("regnum", U32, 'R', NULL)};
static const char *const forms_515[] = {"=busid=%s00 read=%R01 addr=%R02 val=%R03 regnum=%R04", " %s00 %w01 phy:0x%x02 reg:0x%x04 val:0x%x03", NULL};
static const struct ks_label labels_92[] = {VALUE(0x3, "XSK_BUFF_POOL"), VALUE(0x2, "PAGE_POOL"), VALUE(0x1, "PAGE_ORDER0"), VALUE(0x0, "PAGE_SHARED"), {0}};
static const struct text_known_field fields_512[] = {FIELD("xa", ADDRESS, 'R', NULL), FIELD("mem_id", U32, 'R', NULL), FIELD("mem_type", U32, 'l', labels_92), FIELD("allocator", ADDRESS, 'p', NULL), FIELD("rxq", ADDRESS, 'R', NULL), FIELD("ifindex", S32, 'R', NULL)};
static const char *const forms_516[] = {"=xa=%R00 mem_id=%R01 mem_type=%R02 allocator=%R03 rxq=%R04 ifindex=%R05", " mem_id=%d01 mem_type=%l02 allocator=%p03 ifindex=%d05", NULL};
static const struct text_known_field fields_513[] = {FIELD("xa", ADDRESS, 'R', NULL), FIELD("mem_id", U32, 'R', NULL), FIELD("mem_type", U32, 'l', labels_92), FIELD("allocator", ADDRESS, 'p', NULL)};
static const char *const forms_517[] = {"=xa=%R00 mem_id=%R01 mem_type=%R02 allocator=%R03", " mem_id=%d01 mem_type=%l02 allocator=%p03", NULL};
static const struct text_known_field fields_514[] = {FIELD("page", ADDRESS, 'p', NULL), FIELD("mem_id", U32, 'R', NULL), FIELD("mem_type", U32, 'l', labels_92)};
static const char *const forms_518[] = {" mem_id=%d01 mem_type=%l02 page=%p00", "=page=%R00 mem_id=%R01 mem_type=%R02", NULL};
static const struct text_known_field fields_515[] = {FIELD("id", U64, 'R', NULL), FIELD("stats_updates", S64, 'R', NULL), FIELD("force", BOOL, 'R', NULL), FIELD("needs_flush", BOOL, 'R', NULL)};
static const char *const forms_519[] = {" memcg_id=%D00 stats_updates=%D01 force=%d02 needs_flush=%d03", "=id=%R00 stats_updates=%R01 force=%R02 needs_flush=%R03", NULL};
static const struct ks_label labels_93[] = {VALUE(0x3, "Recovered"), VALUE(0x2, "Delayed"), VALUE(0x1, "Failed"), VALUE(0x0, "Ignored"), {0}};
static const struct text_known_field fields_516[] = {FIELD("pfn", U64, 'H', NULL), FIELD("type", S32, 'w', NULL), FIELD("result", S32, 'l', labels_93)};
static const char *const forms_520[] = {" pfn %X00: recovery action for %w01: %l02", "=pfn=%R00 type=%R01 result=%R02", NULL};
static const struct text_known_field fields_517[] = {FIELD("start", U64, 'R', NULL), FIELD("end", U64, 'R', NULL), FIELD("nr_migrated", U64, 'R', NULL), FIELD("nr_reclaimed", U64, 'R', NULL), FIELD("nr_mapped", U64, 'R', NULL), FIELD("migratetype", S32, 'R', NULL)};
static const char *const forms_521[] = {" start=0x%X00 end=0x%X01 migratetype=%d05 nr_migrated=%D02 nr_reclaimed=%D03 nr_mapped=%D04", "=start=%R00 end=%R01 nr_migrated=%R02 nr_reclaimed=%R03 nr_mapped=%R04 migratetype=%R05", NULL};
static const struct text_known_field fields_518[] = {FIELD("totalreserve_pages", U64, 'R', NULL)};
static const char *const forms_522[] = {" totalreserve_pages=%D00", "=totalreserve_pages=%R00", NULL};
static const struct text_known_field fields_519[] = {FIELD("mm", ADDRESS, 'p', NULL), FIELD("isolated", S32, 'R', NULL), FIELD("status", S32, 'w', NULL), FIELD("order", U32, 'R', NULL)};
static const char *const forms_523[] = {" mm=%p00, isolated=%d01, status=%w02, order=%d03", "=mm=%R00 isolated=%R01 status=%R02 order=%R03", " mm=%p00, isolated=%d01, status=%w02", "=mm=%R00 isolated=%R01 status=%R02", NULL};
static const struct text_known_field fields_520[] = {FIELD("pfn", U64, 'R', NULL), FIELD("none_or_zero", S32, 'R', NULL), FIELD("referenced", S32, 'R', NULL), FIELD("writable", BOOL, 'R', NULL), FIELD("status", S32, 'w', NULL), FIELD("order", U32, 'R', NULL)};
static const char *const forms_524[] = {" scan_pfn=0x%X00, none_or_zero=%d01, referenced=%d02, writable=%d03, status=%w04", " scan_pfn=0x%X00, none_or_zero=%d01, referenced=%d02, status=%w04, order=%d05", "=pfn=%R00 none_or_zero=%R01 referenced=%R02 writable=%R03 status=%R04", "=pfn=%R00 none_or_zero=%R01 referenced=%R02 status=%R04 order=%R05", NULL};
static const struct text_known_field fields_521[] = {FIELD("mm", ADDRESS, 'p', NULL), FIELD("swapped_in", S32, 'R', NULL), FIELD("referenced", S32, 'R', NULL), FIELD("ret", S32, 'R', NULL), FIELD("order", U32, 'R', NULL)};
static const char *const forms_525[] = {" mm=%p00, swapped_in=%d01, referenced=%d02, ret=%d03, order=%d04", "=mm=%R00 swapped_in=%R01 referenced=%R02 ret=%R03 order=%R04", " mm=%p00, swapped_in=%d01, referenced=%d02, ret=%d03", "=mm=%R00 swapped_in=%R01 referenced=%R02 ret=%R03", NULL};
static const struct ks_label labels_94[] = {VALUE(0x1, "sync"), VALUE(0x0, "async"), {0}};
static const struct text_known_field fields_522[] = {FIELD("zone_start", U64, 'R', NULL), FIELD("migrate_pfn", U64, 'R', NULL), FIELD("free_pfn", U64, 'R', NULL), FIELD("zone_end", U64, 'R', NULL), FIELD("sync", BOOL, 'c', labels_94)};
static const char *const forms_526[] = {" zone_start=0x%X00 migrate_pfn=0x%X01 free_pfn=0x%X02 zone_end=0x%X03, mode=%c04", "=zone_start=%R00 migrate_pfn=%R01 free_pfn=%R02 zone_end=%R03 sync=%R04", NULL};
static const struct text_known_field fields_523[] = {FIELD("nid", S32, 'R', NULL), FIELD("idx", U32, 'w', NULL), FIELD("order", S32, 'R', NULL), FIELD("considered", U32, 'R', NULL), FIELD("defer_shift", U32, 'R', NULL), FIELD("order_failed", S32, 'R', NULL), FIELD("limit", ANY, 'R', NULL)};
static const char *const forms_527[] = {"=nid=%R00 idx=%R01 order=%R02 considered=%R03 defer_shift=%R04 order_failed=%R05", " node=%d00 zone=%w01 order=%d02 order_failed=%d05 consider=%d03 limit=%D06", NULL};
static const struct ks_label labels_95[] = {VALUE(0x7, "contended"), VALUE(0x0, "not_suitable_zone"), VALUE(0x3, "no_suitable_page"), VALUE(0x5, "complete"), VALUE(0x6, "partial_skipped"), VALUE(0x8, "success"), VALUE(0x4, "continue"), VALUE(0x2, "deferred"), VALUE(0x1, "skipped"), {0}};
static const struct text_known_field fields_524[] = {FIELD("zone_start", U64, 'R', NULL), FIELD("migrate_pfn", U64, 'R', NULL), FIELD("free_pfn", U64, 'R', NULL), FIELD("zone_end", U64, 'R', NULL), FIELD("sync", BOOL, 'c', labels_94), FIELD("status", S32, 'l', labels_95)};
static const char *const forms_528[] = {" zone_start=0x%X00 migrate_pfn=0x%X01 free_pfn=0x%X02 zone_end=0x%X03, mode=%c04 status=%l05", "=zone_start=%R00 migrate_pfn=%R01 free_pfn=%R02 zone_end=%R03 sync=%R04 status=%R05", NULL};
static const struct text_known_field fields_525[] = {FIELD("start_pfn", U64, 'R', NULL), FIELD("end_pfn", U64, 'R', NULL), FIELD("nr_scanned", U64, 'R', NULL), FIELD("nr_taken", U64, 'R', NULL)};
static const char *const forms_529[] = {"=start_pfn=%R00 end_pfn=%R01 nr_scanned=%R02 nr_taken=%R03", " range=(0x%X00 ~ 0x%X01) nr_scanned=%D02 nr_taken=%D03", NULL};
static const struct text_known_field fields_526[] = {FIELD("nid", S32, 'R', NULL), FIELD("idx", U32, 'w', NULL), FIELD("order", S32, 'R', NULL), FIELD("ret", S32, 'l', labels_95)};
static const char *const forms_530[] = {" node=%d00 zone=%w01 order=%d02 ret=%l03", "=nid=%R00 idx=%R01 order=%R02 ret=%R03", NULL};
static const struct text_known_field fields_527[] = {FIELD("nid", S32, 'R', NULL)};
static const char *const forms_531[] = {" nid=%d00", "=nid=%R00", NULL};
static const struct text_known_field fields_528[] = {FIELD("nid", S32, 'R', NULL), FIELD("order", S32, 'R', NULL), FIELD("highest_zoneidx", U32, 'w', NULL)};
static const char *const forms_532[] = {"=nid=%R00 order=%R01 highest_zoneidx=%R02", " nid=%d00 order=%d01 classzone_idx=%w02", NULL};
static const struct text_known_field fields_529[] = {FIELD("nr_migrated", U64, 'R', NULL), FIELD("nr_failed", U64, 'R', NULL)};
static const char *const forms_533[] = {" nr_migrated=%D00 nr_failed=%D01", "=nr_migrated=%R00 nr_failed=%R01", NULL};
static const struct text_known_field fields_530[] = {FIELD("order", S32, 'R', NULL), FIELD("gfp_mask", U64, 'w', NULL), FIELD("prio", S32, 'R', NULL)};
static const char *const forms_534[] = {" order=%d00 gfp_mask=%w01 priority=%d02", "=order=%R00 gfp_mask=%R01 prio=%R02", NULL};
static const struct text_known_field fields_531[] = {FIELD("pfn", U64, 'R', NULL), FIELD("i_ino", U64, 'H', NULL), FIELD("index", U64, 'R', NULL), FIELD("s_dev", U32, 'v', NULL), FIELD("order", U8, 'R', NULL), FIELD("page", ANY, '?', NULL), FIELD("ofs", ANY, 'R', NULL)};
static const char *const forms_535[] = {"=pfn=%R00 i_ino=%H01 index=%R02 s_dev=%R03 order=%R04", "=i_ino=%H01 pfn=%R00 index=%R02 s_dev=%R03 order=%R04", " dev %v03 ino %X01 pfn=0x%X00 ofs=%D06 order=%d04", " dev %v03 ino %X01 page=%?05 pfn=%D00 ofs=%D06", "=pfn=%R00 i_ino=%H01 index=%R02 s_dev=%R03", NULL};
static const struct text_known_field fields_532[] = {FIELD("i_ino", U64, 'H', NULL), FIELD("s_dev", U32, 'v', NULL), FIELD("index", U64, 'R', NULL), FIELD("ofs", ANY, 'R', NULL)};
static const char *const forms_536[] = {"=i_ino=%H00 s_dev=%R01 index=%R02", " dev=%v01 ino=%X00 ofs=%D03", NULL};
static const struct text_known_field fields_533[] = {FIELD("i_ino", U64, 'H', NULL), FIELD("s_dev", U32, 'v', NULL), FIELD("index", U64, 'R', NULL), FIELD("last_index", U64, 'R', NULL), FIELD("ofs", ANY, '?', NULL)};
static const char *const forms_537[] = {"=i_ino=%H00 s_dev=%R01 index=%R02 last_index=%R03", " dev=%v01 ino=%X00 ofs=%?04", NULL};
static const struct text_known_field fields_534[] = {FIELD("mm", ADDRESS, 'p', NULL), FIELD("hpfn", U64, 'R', NULL), FIELD("index", U64, 'R', NULL), FIELD("addr", U64, 'H', NULL), FIELD("is_shmem", BOOL, 'R', NULL), FIELD("filename", TEXT, 's', NULL), FIELD("nr", S32, 'R', NULL), FIELD("result", S32, 'w', NULL)};
static const char *const forms_538[] = {" mm=%p00, hpage_pfn=0x%X01, index=%D02, addr=%X03, is_shmem=%d04, filename=%s05, nr=%d06, result=%w07", "=mm=%R00 hpfn=%R01 index=%R02 addr=%H03 is_shmem=%R04 filename=%s05 nr=%R06 result=%R07", NULL};
static const struct text_known_field fields_535[] = {FIELD("mm", ADDRESS, 'p', NULL), FIELD("progress", U32, 'R', NULL), FIELD("full_scan_finished", BOOL, 'R', NULL)};
static const char *const forms_539[] = {" mm=%p00, progress=%d01, full_scan_finished=%d02", "=mm=%R00 progress=%R01 full_scan_finished=%R02", NULL};
static const struct text_known_field fields_536[] = {FIELD("mm", ADDRESS, 'p', NULL), FIELD("pfn", U64, 'R', NULL), FIELD("filename", TEXT, 's', NULL), FIELD("present", S32, 'R', NULL), FIELD("swap", S32, 'R', NULL), FIELD("result", S32, 'w', NULL)};
static const char *const forms_540[] = {" mm=%p00, scan_pfn=0x%X01, filename=%s02, present=%d03, swap=%d04, result=%w05", "=mm=%R00 pfn=%R01 filename=%s02 present=%R03 swap=%R04 result=%R05", NULL};
static const struct text_known_field fields_537[] = {FIELD("mm", ADDRESS, 'p', NULL), FIELD("pfn", U64, 'R', NULL), FIELD("writable", BOOL, 'R', NULL), FIELD("referenced", S32, 'R', NULL), FIELD("none_or_zero", S32, 'R', NULL), FIELD("status", S32, 'w', NULL), FIELD("unmapped", S32, 'R', NULL)};
static const char *const forms_541[] = {" mm=%p00, scan_pfn=0x%X01, writable=%d02, referenced=%d03, none_or_zero=%d04, status=%w05, unmapped=%d06", " mm=%p00, scan_pfn=0x%X01, referenced=%d03, none_or_zero=%d04, status=%w05, unmapped=%d06", "=mm=%R00 pfn=%R01 writable=%R02 referenced=%R03 none_or_zero=%R04 status=%R05 unmapped=%R06", "=mm=%R00 pfn=%R01 referenced=%R03 none_or_zero=%R04 status=%R05 unmapped=%R06", NULL};
static const struct text_known_field fields_538[] = {FIELD("folio", ADDRESS, 'p', NULL), FIELD("page", ADDRESS, 'p', NULL), FIELD("pfn", U64, 'R', NULL)};
static const char *const forms_542[] = {" folio=%p00 pfn=0x%X02", "=folio=%R00 pfn=%R02", " page=%p01 pfn=%D02", "=page=%R01 pfn=%R02", NULL};
static const struct text_known_field fields_539[] = {FIELD("folio", ADDRESS, 'p', NULL), FIELD("page", ADDRESS, 'p', NULL), FIELD("pfn", U64, 'R', NULL), FIELD("lru", U32, 'R', NULL), FIELD("flags", U64, 'w', NULL)};
static const char *const forms_543[] = {" folio=%p00 pfn=0x%X02 lru=%d03 flags=%w04", "=folio=%R00 pfn=%R02 lru=%R03 flags=%R04", " page=%p01 pfn=%D02 lru=%d03 flags=%w04", "=page=%R01 pfn=%R02 lru=%R03 flags=%R04", NULL};
static const struct ks_label labels_96[] = {VALUE(0x2, "MIGRATE_SYNC"), VALUE(0x1, "MIGRATE_SYNC_LIGHT"), VALUE(0x0, "MIGRATE_ASYNC"), {0}};
static const struct ks_label labels_97[] = {VALUE(0x9, "damon"), VALUE(0x8, "demotion"), VALUE(0x7, "longterm_pin"), VALUE(0x6, "contig_range"), VALUE(0x5, "numa_misplaced"), VALUE(0x4, "mempolicy_mbind"), VALUE(0x3, "syscall_or_cpuset"), VALUE(0x2, "memory_hotplug"), VALUE(0x1, "memory_failure"), VALUE(0x0, "compaction"), {0}};
static const struct text_known_field fields_540[] = {FIELD("succeeded", U64, 'R', NULL), FIELD("failed", U64, 'R', NULL), FIELD("thp_succeeded", U64, 'R', NULL), FIELD("thp_failed", U64, 'R', NULL), FIELD("thp_split", U64, 'R', NULL), FIELD("large_folio_split", U64, 'R', NULL), FIELD("mode", U32, 'l', labels_96), FIELD("reason", S32, 'l', labels_97)};
static const char *const forms_544[] = {" nr_succeeded=%D00 nr_failed=%D01 nr_thp_succeeded=%D02 nr_thp_failed=%D03 nr_thp_split=%D04 nr_split=%D05 mode=%l06 reason=%l07", "=succeeded=%R00 failed=%R01 thp_succeeded=%R02 thp_failed=%R03 thp_split=%R04 large_folio_split=%R05 mode=%R06 reason=%R07", " nr_succeeded=%D00 nr_failed=%D01 nr_thp_succeeded=%D02 nr_thp_failed=%D03 nr_thp_split=%D04 mode=%l06 reason=%l07", "=succeeded=%R00 failed=%R01 thp_succeeded=%R02 thp_failed=%R03 thp_split=%R04 mode=%R06 reason=%R07", NULL};
static const struct text_known_field fields_541[] = {FIELD("mode", U32, 'l', labels_96), FIELD("reason", S32, 'l', labels_97)};
static const char *const forms_545[] = {" mode=%l00 reason=%l01", "=mode=%R00 reason=%R01", NULL};
static const struct text_known_field fields_542[] = {FIELD("pfn", U64, 'R', NULL), FIELD("order", U32, 'R', NULL), FIELD("gfp_flags", U64, 'w', NULL), FIELD("migratetype", S32, 'R', NULL), FIELD("page", ANY, '?', NULL)};
static const char *const forms_546[] = {" page=%?04 pfn=0x%Z00 order=%d01 migratetype=%d03 gfp_flags=%w02", " page=%?04 pfn=%z00 order=%d01 migratetype=%d03 gfp_flags=%w02", "=pfn=%R00 order=%R01 gfp_flags=%R02 migratetype=%R03", NULL};
static const struct text_known_field fields_543[] = {FIELD("pfn", U64, 'R', NULL), FIELD("alloc_order", S32, 'R', NULL), FIELD("fallback_order", S32, 'R', NULL), FIELD("alloc_migratetype", S32, 'R', NULL), FIELD("fallback_migratetype", S32, 'R', NULL), FIELD("change_ownership", S32, 'R', NULL), FIELD("page", ANY, '?', NULL), FIELD("pageblock_order", ANY, 'R', NULL), FIELD("fragmenting", ANY, 'R', NULL)};
static const char *const forms_547[] = {" page=%?06 pfn=0x%X00 alloc_order=%d01 fallback_order=%d02 pageblock_order=%d07 alloc_migratetype=%d03 fallback_migratetype=%d04 fragmenting=%d08 change_ownership=%d05", " page=%?06 pfn=%D00 alloc_order=%d01 fallback_order=%d02 pageblock_order=%d07 alloc_migratetype=%d03 fallback_migratetype=%d04 fragmenting=%d08 change_ownership=%d05", "=pfn=%R00 alloc_order=%R01 fallback_order=%R02 alloc_migratetype=%R03 fallback_migratetype=%R04 change_ownership=%R05", NULL};
static const struct text_known_field fields_544[] = {FIELD("pfn", U64, 'R', NULL), FIELD("order", U32, 'R', NULL), FIELD("migratetype", S32, 'R', NULL), FIELD("percpu_refill", S32, 'R', NULL), FIELD("page", ANY, '?', NULL)};
static const char *const forms_548[] = {" page=%?04 pfn=0x%Z00 order=%d01 migratetype=%d02 percpu_refill=%d03", " page=%?04 pfn=%z00 order=%d01 migratetype=%d02 percpu_refill=%d03", "=pfn=%R00 order=%R01 migratetype=%R02 percpu_refill=%R03", "=pfn=%R00 order=%R01 migratetype=%R02", NULL};
static const struct text_known_field fields_545[] = {FIELD("pfn", U64, 'R', NULL), FIELD("order", U32, 'R', NULL), FIELD("page", ANY, '?', NULL)};
static const char *const forms_549[] = {" page=%?02 pfn=0x%X00 order=%d01", " page=%?02 pfn=%D00 order=%d01", "=pfn=%R00 order=%R01", NULL};
static const struct text_known_field fields_546[] = {FIELD("pfn", U64, 'R', NULL), FIELD("page", ANY, '?', NULL)};
static const char *const forms_550[] = {" page=%?01 pfn=0x%X00 order=0", " page=%?01 pfn=%D00 order=0", "=pfn=%R00", NULL};
static const struct text_known_field fields_547[] = {FIELD("pfn", U64, 'R', NULL), FIELD("order", U32, 'R', NULL), FIELD("migratetype", S32, 'R', NULL), FIELD("page", ANY, '?', NULL)};
static const char *const forms_551[] = {" page=%?03 pfn=0x%X00 order=%d01 migratetype=%d02", " page=%?03 pfn=%D00 order=%d01 migratetype=%d02", "=pfn=%R00 order=%R01 migratetype=%R02", NULL};
static const struct text_known_field fields_548[] = {FIELD("node_id", S32, 'R', NULL), FIELD("name", TEXT, 's', NULL), FIELD("upper_name", TEXT, 's', NULL), FIELD("lowmem_reserve", S64, 'R', NULL)};
static const char *const forms_552[] = {" node_id=%d00 zone name=%s01 upper_zone name=%s02 lowmem_reserve_pages=%D03", "=node_id=%R00 name=%s01 upper_name=%s02 lowmem_reserve=%R03", NULL};
static const struct text_known_field fields_549[] = {FIELD("node_id", S32, 'R', NULL), FIELD("name", TEXT, 's', NULL), FIELD("watermark_min", U64, 'R', NULL), FIELD("watermark_low", U64, 'R', NULL), FIELD("watermark_high", U64, 'R', NULL), FIELD("watermark_promo", U64, 'R', NULL)};
static const char *const forms_553[] = {"=node_id=%R00 name=%s01 watermark_min=%R02 watermark_low=%R03 watermark_high=%R04 watermark_promo=%R05", " node_id=%d00 zone name=%s01 watermark min=%D02 low=%D03 high=%D04 promo=%D05", NULL};
static const struct text_known_field fields_550[] = {FIELD("shr", ADDRESS, 'p', NULL), FIELD("nid", S32, 'R', NULL), FIELD("shrink", ADDRESS, 'S', NULL), FIELD("unused_scan", S64, 'R', NULL), FIELD("new_scan", S64, 'R', NULL), FIELD("retval", S32, 'R', NULL), FIELD("memcg_id", U64, 'R', NULL), FIELD("total_scan", S64, 'R', NULL), FIELD("common_flags", ANY, '?', NULL)};
static const char *const forms_554[] = {" %S02 %p00: nid: %d01 pid: %d-- memcg_id: %D06 unused scan count %D03 new scan count %D04 total_scan %D07 last shrinker return val %d05 %?08", " %S02 %p00: nid: %d01 unused scan count %D03 new scan count %D04 total_scan %D07 last shrinker return val %d05", "=shr=%R00 shrink=%S02 unused_scan=%R03 new_scan=%R04 total_scan=%R07 nid=%R01 retval=%R05 memcg_id=%R06", "=shr=%R00 nid=%R01 shrink=%S02 unused_scan=%R03 new_scan=%R04 retval=%R05 total_scan=%R07", NULL};
static const struct text_known_field fields_551[] = {FIELD("shr", ADDRESS, 'p', NULL), FIELD("shrink", ADDRESS, 'S', NULL), FIELD("nid", S32, 'R', NULL), FIELD("memcg_id", U64, 'R', NULL), FIELD("nr_objects_to_shrink", S64, 'R', NULL), FIELD("gfp_flags", U64, 'w', NULL), FIELD("cache_items", U64, 'R', NULL), FIELD("delta", U64, 'R', NULL), FIELD("total_scan", U64, 'R', NULL), FIELD("priority", S32, 'R', NULL), FIELD("common_flags", ANY, '?', NULL)};
static const char *const forms_555[] = {"=shr=%R00 shrink=%S01 nr_objects_to_shrink=%R04 gfp_flags=%R05 cache_items=%R06 delta=%R07 total_scan=%R08 priority=%R09 nid=%R02 memcg_id=%R03", " %S01 %p00: nid: %d02 pid: %d-- memcg_id: %D03 objects to shrink %D04 gfp_flags %w05 cache items %D06 delta %D07 total_scan %D08 priority %d09 %?10", "=shr=%R00 shrink=%S01 nid=%R02 nr_objects_to_shrink=%R04 gfp_flags=%R05 cache_items=%R06 delta=%R07 total_scan=%R08 priority=%R09", " %S01 %p00: nid: %d02 objects to shrink %D04 gfp_flags %w05 cache items %D06 delta %D07 total_scan %D08 priority %d09", NULL};
static const struct ks_label labels_98[] = {VALUE(0x3, "Movable"), VALUE(0x2, "Normal"), VALUE(0x1, "DMA32"), VALUE(0x0, "DMA"), {0}};
static const struct text_known_field fields_552[] = {FIELD("nid", S32, 'R', NULL), FIELD("order", S32, 'R', NULL), FIELD("highest_zoneidx", S32, 'l', labels_98)};
static const char *const forms_556[] = {" nid=%d00 order=%d01 highest_zoneidx=%l02", "=nid=%R00 order=%R01 highest_zoneidx=%R02", NULL};
static const struct text_known_field fields_553[] = {FIELD("nid", S32, 'R', NULL), FIELD("order", S32, 'R', NULL), FIELD("highest_zoneidx", S32, 'l', labels_98), FIELD("nr_reclaimed", U64, 'R', NULL)};
static const char *const forms_557[] = {" nid=%d00 order=%d01 highest_zoneidx=%l02 nr_reclaimed=%D03", "=nid=%R00 order=%R01 highest_zoneidx=%R02 nr_reclaimed=%R03", NULL};
static const struct text_known_field fields_554[] = {FIELD("order", S32, 'R', NULL), FIELD("gfp_flags", U64, 'w', NULL), FIELD("memcg_id", U64, 'R', NULL), FIELD("pid", ANY, 'R', NULL), FIELD("common_flags", ANY, '?', NULL)};
static const char *const forms_558[] = {" order=%d00 gfp_flags=%w01 pid=%d03 memcg_id=%D02 %?04", "=gfp_flags=%R01 memcg_id=%R02 order=%R00", " order=%d00 gfp_flags=%w01", "=order=%R00 gfp_flags=%R01", NULL};
static const struct text_known_field fields_555[] = {FIELD("nr_reclaimed", U64, 'R', NULL), FIELD("memcg_id", U64, 'R', NULL), FIELD("pid", ANY, 'R', NULL), FIELD("common_flags", ANY, '?', NULL)};
static const char *const forms_559[] = {" nr_reclaimed=%D00 pid=%d02 memcg_id=%D01 %?03", "=nr_reclaimed=%R00 memcg_id=%R01", " nr_reclaimed=%D00", "=nr_reclaimed=%R00", NULL};
static const struct ks_label labels_99[] = {VALUE(0x0, "RECLAIM_WB_NONE"), FLAG(0x1, "RECLAIM_WB_ANON"), FLAG(0x2, "RECLAIM_WB_FILE"), FLAG(0x10, "RECLAIM_WB_MIXED"), FLAG(0x4, "RECLAIM_WB_SYNC"), FLAG(0x8, "RECLAIM_WB_ASYNC"), {0}};
static const struct text_known_field fields_556[] = {FIELD("nid", S32, 'R', NULL), FIELD("reclaim_idx", S32, 'R', NULL), FIELD("total_inactive", U64, 'R', NULL), FIELD("inactive", U64, 'R', NULL), FIELD("total_active", U64, 'R', NULL), FIELD("active", U64, 'R', NULL), FIELD("ratio", U64, 'R', NULL), FIELD("reclaim_flags", S32, 'l', labels_99)};
static const char *const forms_560[] = {"=nid=%R00 reclaim_idx=%R01 total_inactive=%R02 inactive=%R03 total_active=%R04 active=%R05 ratio=%R06 reclaim_flags=%R07", " nid=%d00 reclaim_idx=%d01 total_inactive=%D02 inactive=%D03 total_active=%D04 active=%D05 ratio=%D06 flags=%l07", NULL};
static const struct ks_label labels_100[] = {VALUE(0x0, "OTHER"), VALUE(0x3, "PCP"), VALUE(0x2, "DIRECT"), VALUE(0x1, "KSWAPD"), {0}};
static const struct text_known_field fields_557[] = {FIELD("nid", S32, 'R', NULL), FIELD("reason", S32, 'l', labels_100)};
static const char *const forms_561[] = {" nid=%d00 reason=%l01", "=nid=%R00 reason=%R01", NULL};
static const struct text_known_field fields_558[] = {FIELD("nid", S32, 'R', NULL), FIELD("failures", S32, 'R', NULL)};
static const char *const forms_562[] = {" nid=%d00 failures=%d01", "=nid=%R00 failures=%R01", NULL};
static const struct text_known_field fields_559[] = {FIELD("nid", S32, 'R', NULL), FIELD("zid", S32, 'R', NULL), FIELD("order", S32, 'R', NULL)};
static const char *const forms_563[] = {"=nid=%R00 zid=%R01 order=%R02", " nid=%d00 order=%d02", NULL};
static const struct ks_label labels_101[] = {VALUE(0x4, "unevictable"), VALUE(0x3, "active_file"), VALUE(0x2, "inactive_file"), VALUE(0x1, "active_anon"), VALUE(0x0, "inactive_anon"), {0}};
static const struct text_known_field fields_560[] = {FIELD("highest_zoneidx", S32, 'R', NULL), FIELD("order", S32, 'R', NULL), FIELD("nr_requested", U64, 'R', NULL), FIELD("nr_scanned", U64, 'R', NULL), FIELD("nr_skipped", U64, 'R', NULL), FIELD("nr_taken", U64, 'R', NULL), FIELD("isolate_mode", U32, 'R', NULL), FIELD("lru", S32, 'l', labels_101)};
static const char *const forms_564[] = {"=highest_zoneidx=%R00 order=%R01 nr_requested=%R02 nr_scanned=%R03 nr_skipped=%R04 nr_taken=%R05 isolate_mode=%R06 lru=%R07", " isolate_mode=%d06 classzone=%d00 order=%d01 nr_requested=%D02 nr_scanned=%D03 nr_skipped=%D04 nr_taken=%D05 lru=%l07", "=highest_zoneidx=%R00 order=%R01 nr_requested=%R02 nr_scanned=%R03 nr_skipped=%R04 nr_taken=%R05 lru=%R07", " classzone=%d00 order=%d01 nr_requested=%D02 nr_scanned=%D03 nr_skipped=%D04 nr_taken=%D05 lru=%l07", NULL};
static const struct text_known_field fields_561[] = {FIELD("nid", S32, 'R', NULL), FIELD("nr_taken", U64, 'R', NULL), FIELD("nr_active", U64, 'R', NULL), FIELD("nr_deactivated", U64, 'R', NULL), FIELD("nr_referenced", U64, 'R', NULL), FIELD("priority", S32, 'R', NULL), FIELD("reclaim_flags", S32, 'l', labels_99)};
static const char *const forms_565[] = {"=nid=%R00 nr_taken=%R01 nr_active=%R02 nr_deactivated=%R03 nr_referenced=%R04 priority=%R05 reclaim_flags=%R06", " nid=%d00 nr_taken=%D01 nr_active=%D02 nr_deactivated=%D03 nr_referenced=%D04 priority=%d05 flags=%l06", NULL};
static const struct text_known_field fields_562[] = {FIELD("nid", S32, 'R', NULL), FIELD("nr_scanned", U64, 'R', NULL), FIELD("nr_reclaimed", U64, 'R', NULL), FIELD("nr_dirty", U64, 'R', NULL), FIELD("nr_writeback", U64, 'R', NULL), FIELD("nr_congested", U64, 'R', NULL), FIELD("nr_immediate", U64, 'R', NULL), FIELD("nr_activate0", U32, 'R', NULL), FIELD("nr_activate1", U32, 'R', NULL), FIELD("nr_ref_keep", U64, 'R', NULL), FIELD("nr_unmap_fail", U64, 'R', NULL), FIELD("priority", S32, 'R', NULL), FIELD("reclaim_flags", S32, 'l', labels_99)};
static const char *const forms_566[] = {" nid=%d00 nr_scanned=%D01 nr_reclaimed=%D02 nr_dirty=%D03 nr_writeback=%D04 nr_congested=%D05 nr_immediate=%D06 nr_activate_anon=%d07 nr_activate_file=%d08 nr_ref_keep=%D09 nr_unmap_fail=%D10 priority=%d11 flags=%l12", "=nid=%R00 nr_scanned=%R01 nr_reclaimed=%R02 nr_dirty=%R03 nr_writeback=%R04 nr_congested=%R05 nr_immediate=%R06 nr_activate0=%R07 nr_activate1=%R08 nr_ref_keep=%R09 nr_unmap_fail=%R10 priority=%R11 reclaim_flags=%R12", NULL};
static const struct text_known_field fields_563[] = {FIELD("nid", S32, 'R', NULL), FIELD("order", S32, 'R', NULL), FIELD("gfp_flags", U64, 'w', NULL)};
static const char *const forms_567[] = {" nid=%d00 order=%d01 gfp_flags=%w02", "=nid=%R00 order=%R01 gfp_flags=%R02", NULL};
static const struct text_known_field fields_564[] = {FIELD("nid", S32, 'R', NULL), FIELD("nr_scanned", U64, 'R', NULL), FIELD("nr_reclaimed", U64, 'R', NULL), FIELD("nr_dirty", U64, 'R', NULL), FIELD("nr_writeback", U64, 'R', NULL), FIELD("nr_congested", U64, 'R', NULL), FIELD("nr_immediate", U64, 'R', NULL), FIELD("nr_activate0", U32, 'R', NULL), FIELD("nr_activate1", U32, 'R', NULL), FIELD("nr_ref_keep", U64, 'R', NULL), FIELD("nr_unmap_fail", U64, 'R', NULL)};
static const char *const forms_568[] = {" nid=%d00 nr_scanned=%D01 nr_reclaimed=%D02 nr_dirty=%D03 nr_writeback=%D04 nr_congested=%D05 nr_immediate=%D06 nr_activate_anon=%d07 nr_activate_file=%d08 nr_ref_keep=%D09 nr_unmap_fail=%D10", "=nid=%R00 nr_scanned=%R01 nr_reclaimed=%R02 nr_dirty=%R03 nr_writeback=%R04 nr_congested=%R05 nr_immediate=%R06 nr_activate0=%R07 nr_activate1=%R08 nr_ref_keep=%R09 nr_unmap_fail=%R10", NULL};
static const struct ks_label labels_102[] = {VALUE(0x0, "VMSCAN_THROTTLE_NONE"), {0}};
static const struct text_known_field fields_565[] = {FIELD("nid", S32, 'R', NULL), FIELD("usec_timeout", S32, 'R', NULL), FIELD("usec_delayed", S32, 'R', NULL), FIELD("reason", S32, 'l', labels_102)};
static const char *const forms_569[] = {" nid=%d00 usec_timeout=%d01 usect_delayed=%d02 reason=%l03", "=nid=%R00 usec_timeout=%R01 usec_delayed=%R02 reason=%R03", NULL};
static const struct text_known_field fields_566[] = {FIELD("nid", S32, 'R', NULL), FIELD("zid", S32, 'R', NULL), FIELD("order", S32, 'R', NULL), FIELD("gfp_flags", U64, 'w', NULL)};
static const char *const forms_570[] = {"=nid=%R00 zid=%R01 order=%R02 gfp_flags=%R03", " nid=%d00 order=%d02 gfp_flags=%w03", NULL};
static const struct text_known_field fields_567[] = {FIELD("pfn", U64, 'R', NULL), FIELD("reclaim_flags", S32, 'l', labels_99), FIELD("page", ANY, '?', NULL)};
static const char *const forms_571[] = {" page=%?02 pfn=0x%X00 flags=%l01", "=pfn=%R00 reclaim_flags=%R01", NULL};
static const char *const forms_572[] = {"=pfn=%R00 reclaim_flags=%R01", " page=%?02 pfn=%D00 flags=%l01", NULL};
static const struct text_known_field fields_568[] = {FIELD("mm", ADDRESS, 'p', NULL), FIELD("memcg_id", U64, 'R', NULL), FIELD("memcg_path", TEXT, 's', NULL), FIELD("write", BOOL, 'c', labels_3), FIELD("success", BOOL, 'c', labels_3)};
static const char *const forms_573[] = {" mm=%p00 memcg_path=%s02 write=%c03 success=%c04", "=mm=%R00 memcg_path=%s02 write=%R03 success=%R04", " mm=%p00 memcg_id=%D01 write=%c03 success=%c04", "=mm=%R00 memcg_id=%R01 write=%R03 success=%R04", NULL};
static const struct text_known_field fields_569[] = {FIELD("mm", ADDRESS, 'p', NULL), FIELD("memcg_id", U64, 'R', NULL), FIELD("memcg_path", TEXT, 's', NULL), FIELD("write", BOOL, 'c', labels_3)};
static const char *const forms_574[] = {" mm=%p00 memcg_path=%s02 write=%c03", "=mm=%R00 memcg_path=%s02 write=%R03", " mm=%p00 memcg_id=%D01 write=%c03", "=mm=%R00 memcg_id=%R01 write=%R03", NULL};
static const struct text_known_field fields_570[] = {FIELD("phys", U64, 'H', NULL), FIELD("virt", U64, 'H', NULL), FIELD("len", U64, 'H', NULL), FIELD("map_id", S32, 'R', NULL), FIELD("opcode", U8, 'H', NULL)};
static const char *const forms_575[] = {"=phys=%H00 virt=%H01 len=%H02 map_id=%R03 opcode=%H04", " %X00 %X01 %X02 %d03 %x04", NULL};
static const struct text_known_field fields_571[] = {FIELD("phys", U64, 'H', NULL), FIELD("value", U64, 'H', NULL), FIELD("pc", U64, 'H', NULL), FIELD("map_id", S32, 'R', NULL), FIELD("opcode", U8, 'H', NULL), FIELD("width", U8, 'H', NULL)};
static const char *const forms_576[] = {"=phys=%H00 value=%H01 pc=%H02 map_id=%R03 opcode=%H04 width=%H05", " %X00 %X01 %X02 %d03 %x04 %x05", NULL};
static const struct text_known_field fields_572[] = {FIELD("id", U64, 'R', NULL), FIELD("item", S32, 'R', NULL), FIELD("val", S64, 'R', NULL)};
static const struct text_known_field fields_573[] = {FIELD("ip", U64, 'S', NULL), FIELD("refcnt", S32, 'R', NULL), FIELD("name", TEXT, 's', NULL)};
static const char *const forms_577[] = {" %s02 call_site=%S00 refcnt=%d01", "=ip=%S00 refcnt=%R01 name=%s02", NULL};
static const struct text_known_field fields_574[] = {FIELD("taints", U32, 'w', NULL), FIELD("name", TEXT, 's', NULL)};
static const char *const forms_578[] = {"=taints=%R00 name=%s01", " %s01 %w00", NULL};
static const struct text_known_field fields_575[] = {FIELD("ip", U64, 'S', NULL), FIELD("wait", BOOL, 'R', NULL), FIELD("name", TEXT, 's', NULL)};
static const char *const forms_579[] = {" %s02 wait=%d01 call_site=%S00", "=ip=%S00 wait=%R01 name=%s02", NULL};
static const struct text_known_field fields_576[] = {FIELD("ctrl_hw_id", U32, 'R', NULL), FIELD("mon_hw_id", U32, 'R', NULL), FIELD("domain_id", S32, 'R', NULL), FIELD("llc_occupancy_bytes", U64, 'R', NULL)};
static const char *const forms_580[] = {" ctrl_hw_id=%d00 mon_hw_id=%d01 domain_id=%d02 llc_occupancy_bytes=%D03", "=ctrl_hw_id=%R00 mon_hw_id=%R01 domain_id=%R02 llc_occupancy_bytes=%R03", NULL};
static const struct text_known_field fields_577[] = {FIELD("time", S32, 'R', NULL), FIELD("rtt_us", U32, 'R', NULL), FIELD("copied", U32, 'R', NULL), FIELD("inq", U32, 'R', NULL), FIELD("space", U32, 'R', NULL), FIELD("ooo_space", U32, 'R', NULL), FIELD("rcvbuf", U32, 'R', NULL), FIELD("rcv_wnd", U32, 'R', NULL), FIELD("scaling_ratio", U8, 'R', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("family", U16, 'R', NULL), FIELD("saddr", ANY, 'w', NULL), FIELD("daddr", ANY, 'w', NULL), FIELD("saddr_v6", ANY, '?', NULL), FIELD("daddr_v6", ANY, '?', NULL), FIELD("skaddr", ADDRESS, 'p', NULL), FIELD("saddrv6", ANY, '?', NULL), FIELD("daddrv6", ANY, '?', NULL)};
static const char *const forms_581[] = {"=time=%R00 rtt_us=%R01 copied=%R02 inq=%R03 space=%R04 ooo_space=%R05 rcvbuf=%R06 rcv_wnd=%R07 scaling_ratio=%R08 sport=%R09 dport=%R10 family=%R11 saddr=%w12 daddr=%w13 saddr_v6=%w14 daddr_v6=%w15 skaddr=%R16", " time=%d00 rtt_us=%d01 copied=%d02 inq=%d03 space=%d04 ooo=%d05 scaling_ratio=%d08 rcvbuf=%d06 rcv_wnd=%d07 family=%d11 sport=%d09 dport=%d10 saddr=%w12 daddr=%w13 saddrv6=%?17 daddrv6=%?18 skaddr=%p16", NULL};
static const struct text_known_field fields_578[] = {FIELD("active", BOOL, 'R', NULL), FIELD("free", BOOL, 'R', NULL), FIELD("snd_wnd", U32, 'R', NULL), FIELD("pace", U32, 'R', NULL), FIELD("backup", U8, 'R', NULL), FIELD("ratio", U64, 'R', NULL)};
static const char *const forms_582[] = {" active=%d00 free=%d01 snd_wnd=%d02 pace=%d03 backup=%d04 ratio=%D05", "=active=%R00 free=%R01 snd_wnd=%R02 pace=%R03 backup=%R04 ratio=%R05", NULL};
static const struct text_known_field fields_579[] = {FIELD("name", TEXT, 's', NULL), FIELD("napi_id", U32, 'H', NULL), FIELD("queue_mapping", U16, 'R', NULL), FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("vlan_tagged", BOOL, 'R', NULL), FIELD("vlan_proto", U16, 'R', NULL), FIELD("vlan_tci", U16, 'R', NULL), FIELD("protocol", U16, 'R', NULL), FIELD("ip_summed", U8, 'R', NULL), FIELD("hash", U32, 'R', NULL), FIELD("l4_hash", BOOL, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("data_len", U32, 'R', NULL), FIELD("truesize", U32, 'R', NULL), FIELD("mac_header_valid", BOOL, 'R', NULL), FIELD("mac_header", S32, 'R', NULL), FIELD("nr_frags", U8, 'R', NULL), FIELD("gso_size", U16, 'R', NULL), FIELD("gso_type", U16, 'H', NULL), FIELD("net_cookie", U64, 'R', NULL)};
static const char *const forms_583[] = {" dev=%s00 napi_id=%x01 queue_mapping=%d02 skbaddr=%p03 vlan_tagged=%d04 vlan_proto=0x%x05 vlan_tci=0x%x06 protocol=0x%x07 ip_summed=%d08 hash=0x%x09 l4_hash=%d10 len=%d11 data_len=%d12 truesize=%d13 mac_header_valid=%d14 mac_header=%d15 nr_frags=%d16 gso_size=%d17 gso_type=%x18 net_cookie=%D19", "=name=%s00 napi_id=%R01 queue_mapping=%R02 skbaddr=%R03 vlan_tagged=%R04 vlan_proto=%R05 vlan_tci=%R06 protocol=%R07 ip_summed=%R08 hash=%R09 l4_hash=%R10 len=%R11 data_len=%R12 truesize=%R13 mac_header_valid=%R14 mac_header=%R15 nr_frags=%R16 gso_size=%R17 gso_type=%R18 net_cookie=%R19", " dev=%s00 napi_id=%x01 queue_mapping=%d02 skbaddr=%p03 vlan_tagged=%d04 vlan_proto=0x%x05 vlan_tci=0x%x06 protocol=0x%x07 ip_summed=%d08 hash=0x%x09 l4_hash=%d10 len=%d11 data_len=%d12 truesize=%d13 mac_header_valid=%d14 mac_header=%d15 nr_frags=%d16 gso_size=%d17 gso_type=%x18", "=name=%s00 napi_id=%R01 queue_mapping=%R02 skbaddr=%R03 vlan_tagged=%R04 vlan_proto=%R05 vlan_tci=%R06 protocol=%R07 ip_summed=%R08 hash=%R09 l4_hash=%R10 len=%R11 data_len=%R12 truesize=%R13 mac_header_valid=%R14 mac_header=%R15 nr_frags=%R16 gso_size=%R17 gso_type=%R18", NULL};
static const struct text_known_field fields_580[] = {FIELD("ret", S32, 'R', NULL)};
static const char *const forms_584[] = {" ret=%d00", "=ret=%R00", NULL};
static const struct text_known_field fields_581[] = {FIELD("napi", ADDRESS, 'p', NULL), FIELD("dev_name", TEXT, 's', NULL), FIELD("work", S32, 'R', NULL), FIELD("budget", S32, 'R', NULL)};
static const char *const forms_585[] = {" napi poll on napi struct %p00 for device %s01 work %d02 budget %d03", "=napi=%R00 dev_name=%s01 work=%R02 budget=%R03", NULL};
static const struct ks_label labels_103[] = {VALUE(0x80, "permanent"), VALUE(0x40, "noarp"), VALUE(0x20, "failed"), VALUE(0x10, "probe"), VALUE(0x8, "delay"), VALUE(0x4, "stale"), VALUE(0x2, "reachable"), VALUE(0x1, "incomplete"), {0}};
static const struct text_known_field fields_582[] = {FIELD("family", U32, 'R', NULL), FIELD("dev", TEXT, 's', NULL), FIELD("lladdr", ANY, '?', NULL), FIELD("lladdr_len", U8, 'R', NULL), FIELD("flags", U8, 'H', NULL), FIELD("nud_state", U8, 'l', labels_103), FIELD("type", U8, 'H', NULL), FIELD("dead", U8, 'R', NULL), FIELD("refcnt", S32, 'R', NULL), FIELD("primary_key4", ANY, 'w', NULL), FIELD("primary_key6", ANY, 'w', NULL), FIELD("confirmed", U64, 'R', NULL), FIELD("updated", U64, 'R', NULL), FIELD("used", U64, 'R', NULL), FIELD("err", U32, 'R', NULL)};
static const char *const forms_586[] = {"=family=%R00 dev=%s01 lladdr=%w02 lladdr_len=%R03 flags=%H04 nud_state=%R05 type=%H06 dead=%R07 refcnt=%R08 primary_key4=%w09 primary_key6=%w10 confirmed=%R11 updated=%R12 used=%R13 err=%R14", " family %d00 dev %s01 lladdr %*-- flags %x04 nud_state %l05 type %x06 dead %d07 refcnt %d08 primary_key4 %w09 primary_key6 %w10 confirmed %D11 updated %D12 used %D13 err %d14", NULL};
static const struct text_known_field fields_583[] = {FIELD("family", U32, 'R', NULL), FIELD("dev", TEXT, 's', NULL), FIELD("entries", S32, 'R', NULL), FIELD("created", U8, 'R', NULL), FIELD("gc_exempt", U8, 'R', NULL), FIELD("primary_key4", ANY, 'w', NULL), FIELD("primary_key6", ANY, 'w', NULL)};
static const char *const forms_587[] = {" family %d00 dev %s01 entries %d02 primary_key4 %w05 primary_key6 %w06 created %d03 gc_exempt %d04", "=family=%R00 dev=%s01 entries=%R02 created=%R03 gc_exempt=%R04 primary_key4=%w05 primary_key6=%w06", NULL};
static const struct text_known_field fields_584[] = {FIELD("family", U32, 'R', NULL), FIELD("dev", TEXT, 's', NULL), FIELD("lladdr", ANY, '?', NULL), FIELD("lladdr_len", U8, 'R', NULL), FIELD("flags", U8, 'H', NULL), FIELD("nud_state", U8, 'l', labels_103), FIELD("type", U8, 'H', NULL), FIELD("dead", U8, 'R', NULL), FIELD("refcnt", S32, 'R', NULL), FIELD("primary_key4", ANY, 'w', NULL), FIELD("primary_key6", ANY, 'w', NULL), FIELD("confirmed", U64, 'R', NULL), FIELD("updated", U64, 'R', NULL), FIELD("used", U64, 'R', NULL), FIELD("new_lladdr", ANY, '?', NULL), FIELD("new_state", U8, 'l', labels_103), FIELD("update_flags", U32, 'H', NULL), FIELD("pid", U32, 'R', NULL)};
static const char *const forms_588[] = {"=family=%R00 dev=%s01 lladdr=%w02 lladdr_len=%R03 flags=%H04 nud_state=%R05 type=%H06 dead=%R07 refcnt=%R08 primary_key4=%w09 primary_key6=%w10 confirmed=%R11 updated=%R12 used=%R13 new_lladdr=%w14 new_state=%R15 update_flags=%H16 pid=%R17", " family %d00 dev %s01 lladdr %*-- flags %x04 nud_state %l05 type %x06 dead %d07 refcnt %d08 primary_key4 %w09 primary_key6 %w10 confirmed %D11 updated %D12 used %D13 new_lladdr %*-- new_state %l15 update_flags %x16 pid %d17", NULL};
static const struct text_known_field fields_585[] = {FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("len", U32, 'R', NULL), FIELD("name", TEXT, 's', NULL), FIELD("net_cookie", U64, 'R', NULL)};
static const char *const forms_589[] = {"=skbaddr=%R00 len=%R01 name=%s02 net_cookie=%R03", " dev=%s02 skbaddr=%p00 len=%d01 net_cookie=%D03", "=skbaddr=%R00 len=%R01 name=%s02", " dev=%s02 skbaddr=%p00 len=%d01", NULL};
static const struct text_known_field fields_586[] = {FIELD("name", TEXT, 's', NULL), FIELD("queue_mapping", U16, 'R', NULL), FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("vlan_tagged", BOOL, 'R', NULL), FIELD("vlan_proto", U16, 'R', NULL), FIELD("vlan_tci", U16, 'R', NULL), FIELD("protocol", U16, 'R', NULL), FIELD("ip_summed", U8, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("data_len", U32, 'R', NULL), FIELD("network_offset", S32, 'R', NULL), FIELD("transport_offset_valid", BOOL, 'R', NULL), FIELD("transport_offset", S32, 'R', NULL), FIELD("tx_flags", U8, 'R', NULL), FIELD("gso_size", U16, 'R', NULL), FIELD("gso_segs", U16, 'R', NULL), FIELD("gso_type", U16, 'H', NULL), FIELD("net_cookie", U64, 'R', NULL)};
static const char *const forms_590[] = {" dev=%s00 queue_mapping=%d01 skbaddr=%p02 vlan_tagged=%d03 vlan_proto=0x%x04 vlan_tci=0x%x05 protocol=0x%x06 ip_summed=%d07 len=%d08 data_len=%d09 network_offset=%d10 transport_offset_valid=%d11 transport_offset=%d12 tx_flags=%d13 gso_size=%d14 gso_segs=%d15 gso_type=%x16 net_cookie=%D17", "=name=%s00 queue_mapping=%R01 skbaddr=%R02 vlan_tagged=%R03 vlan_proto=%R04 vlan_tci=%R05 protocol=%R06 ip_summed=%R07 len=%R08 data_len=%R09 network_offset=%R10 transport_offset_valid=%R11 transport_offset=%R12 tx_flags=%R13 gso_size=%R14 gso_segs=%R15 gso_type=%R16 net_cookie=%R17", " dev=%s00 queue_mapping=%d01 skbaddr=%p02 vlan_tagged=%d03 vlan_proto=0x%x04 vlan_tci=0x%x05 protocol=0x%x06 ip_summed=%d07 len=%d08 data_len=%d09 network_offset=%d10 transport_offset_valid=%d11 transport_offset=%d12 tx_flags=%d13 gso_size=%d14 gso_segs=%d15 gso_type=%x16", "=name=%s00 queue_mapping=%R01 skbaddr=%R02 vlan_tagged=%R03 vlan_proto=%R04 vlan_tci=%R05 protocol=%R06 ip_summed=%R07 len=%R08 data_len=%R09 network_offset=%R10 transport_offset_valid=%R11 transport_offset=%R12 tx_flags=%R13 gso_size=%R14 gso_segs=%R15 gso_type=%R16", NULL};
static const struct text_known_field fields_587[] = {FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("len", U32, 'R', NULL), FIELD("rc", S32, 'R', NULL), FIELD("name", TEXT, 's', NULL), FIELD("net_cookie", U64, 'R', NULL)};
static const char *const forms_591[] = {"=skbaddr=%R00 len=%R01 rc=%R02 name=%s03 net_cookie=%R04", " dev=%s03 skbaddr=%p00 len=%d01 rc=%d02 net_cookie=%D04", "=skbaddr=%R00 len=%R01 rc=%R02 name=%s03", " dev=%s03 skbaddr=%p00 len=%d01 rc=%d02", NULL};
static const struct text_known_field fields_588[] = {FIELD("name", TEXT, 's', NULL), FIELD("driver", TEXT, 's', NULL), FIELD("queue_index", S32, 'R', NULL), FIELD("net_cookie", U64, 'R', NULL)};
static const char *const forms_592[] = {"=name=%s00 driver=%s01 queue_index=%R02 net_cookie=%R03", " dev=%s00 driver=%s01 queue=%d02 net_cookie=%D03", "=name=%s00 driver=%s01 queue_index=%R02", " dev=%s00 driver=%s01 queue=%d02", NULL};
static const struct text_known_field fields_589[] = {FIELD("wreq", U32, 'H', NULL), FIELD("len", U32, 'R', NULL), FIELD("transferred", U64, 'R', NULL), FIELD("start", U64, 'R', NULL), FIELD("s", ANY, '?', NULL)};
static const char *const forms_593[] = {"=wreq=%H00 len=%R01 transferred=%R02 start=%R03", " R=%x00 s=%?04", NULL};
static const struct text_known_field fields_590[] = {FIELD("wreq", U32, 'H', NULL), FIELD("index", U64, 'H', NULL), FIELD("fend", U64, 'H', NULL), FIELD("cleaned_to", U64, 'H', NULL), FIELD("collected_to", U64, 'H', NULL), FIELD("r", U64, 'H', NULL)};
static const char *const forms_594[] = {"=wreq=%H00 index=%H01 fend=%H02 cleaned_to=%H03 collected_to=%H04", " R=%x00 ix=%X01 r=%X05-%X02 t=%X03/%X04", NULL};
static const struct text_known_field fields_591[] = {FIELD("wreq", U32, 'H', NULL), FIELD("stream", U8, 'H', NULL), FIELD("type", U8, 'w', NULL), FIELD("from", U64, 'H', NULL), FIELD("to", U64, 'H', NULL)};
static const char *const forms_595[] = {"=wreq=%H00 stream=%H01 type=%R02 from=%H03 to=%H04", " R=%x00[%x01:] %X03->%X04 %w02", NULL};
static const struct text_known_field fields_592[] = {FIELD("wreq", U32, 'H', NULL), FIELD("subreq", U32, 'H', NULL), FIELD("stream", U32, 'R', NULL), FIELD("len", U32, 'H', NULL), FIELD("transferred", U32, 'H', NULL), FIELD("start", U64, 'H', NULL)};
static const char *const forms_596[] = {"=wreq=%H00 subreq=%H01 stream=%R02 len=%H03 transferred=%H04 start=%H05", " R=%x00[%d02:%x01] s=%X05 t=%x04/%x03", NULL};
static const struct text_known_field fields_593[] = {FIELD("wreq", U32, 'H', NULL), FIELD("notes", U32, 'H', NULL), FIELD("collected_to", U64, 'H', NULL), FIELD("cleaned_to", U64, 'H', NULL)};
static const char *const forms_597[] = {"=wreq=%H00 notes=%H01 collected_to=%H02 cleaned_to=%H03", " R=%x00 col=%X02 cln=%X03 n=%x01", NULL};
static const struct text_known_field fields_594[] = {FIELD("wreq", U32, 'H', NULL), FIELD("stream", U8, 'H', NULL), FIELD("collected_to", U64, 'H', NULL), FIELD("front", U64, 'H', NULL)};
static const char *const forms_598[] = {"=wreq=%H00 stream=%H01 collected_to=%H02 front=%H03", " R=%x00[%x01:] cto=%X02 frn=%X03", NULL};
static const struct ks_label labels_104[] = {VALUE(0x3, "defer-next"), VALUE(0x2, "to-next"), VALUE(0x1, "to-prev"), VALUE(0x0, "tail-to-prev"), {0}};
static const struct text_known_field fields_595[] = {FIELD("rreq", U32, 'H', NULL), FIELD("from", U32, 'H', NULL), FIELD("to", U32, 'H', NULL), FIELD("amount", U32, 'H', NULL), FIELD("trace", U8, 'l', labels_104)};
static const char *const forms_599[] = {"=rreq=%H00 from=%H01 to=%H02 amount=%H03 trace=%R04", " R=%x00[%x01] -> [%x02] %l04 am=%x03", NULL};
static const struct text_known_field fields_596[] = {FIELD("rreq", U32, 'H', NULL), FIELD("index", S16, 'w', NULL), FIELD("error", S16, 'R', NULL), FIELD("flags", U16, 'H', NULL), FIELD("source", U8, 'w', NULL), FIELD("what", U8, 'w', NULL), FIELD("len", U64, 'H', NULL), FIELD("transferred", U64, 'H', NULL), FIELD("start", S64, 'H', NULL)};
static const char *const forms_600[] = {"=rreq=%H00 index=%w01 error=%R02 flags=%H03 source=%R04 what=%R05 len=%H06 transferred=%H07 start=%H08", " R=%x00[%w01] %w04 f=%x03 s=%X08 %X07/%X06 %w05 e=%d02", NULL};
static const struct ks_label labels_105[] = {VALUE(0x2c, "wthru+"), VALUE(0x2b, "wthru"), VALUE(0x2a, "store+"), VALUE(0x29, "store-copy"), VALUE(0x28, "store"), VALUE(0x27, "redirtied"), VALUE(0x26, "read-unlock"), VALUE(0x25, "read-gaps"), VALUE(0x24, "read-done"), VALUE(0x23, "read"), VALUE(0x22, "put"), VALUE(0x21, "!wback"), VALUE(0x20, "mkwrite+"), VALUE(0x1f, "mkwrite"), VALUE(0x1e, "kill-s"), VALUE(0x1d, "kill-g"), VALUE(0x1c, "kill-cc"), VALUE(0x1b, "kill"), VALUE(0x1a, "inval-tail"), VALUE(0x19, "inval-mid"), VALUE(0x18, "inval-front"), VALUE(0x17, "inval-all"), VALUE(0x16, "filled-gaps"), VALUE(0x15, "end-copy"), VALUE(0x14, "mark-copy"), VALUE(0x13, "clear-s"), VALUE(0x12, "clear-g"), VALUE(0x11, "clear-cc"), VALUE(0x10, "clear"), VALUE(0xf, "cancel-store"), VALUE(0xe, "cancel-copy"), VALUE(0xd, "abandon"), VALUE(0xc, "mod-streamw-f+"), VALUE(0xb, "mod-streamw-f"), VALUE(0xa, "flush"), VALUE(0x9, "mod-streamw+"), VALUE(0x8, "mod-streamw"), VALUE(0x7, "mod-n-clear+"), VALUE(0x6, "mod-n-clear"), VALUE(0x5, "mod-whole-f+!"), VALUE(0x4, "mod-whole-f+"), VALUE(0x3, "mod-whole-f!"), VALUE(0x2, "mod-whole-f"), VALUE(0x1, "mod-prefetch"), VALUE(0x0, "mod-uptodate"), {0}};
static const struct text_known_field fields_597[] = {FIELD("ino", U64, 'H', NULL), FIELD("index", U64, 'H', NULL), FIELD("nr", U32, 'R', NULL), FIELD("why", U8, 'l', labels_105)};
static const char *const forms_601[] = {"=ino=%H00 index=%H01 nr=%R02 why=%R03", " i=%X00 ix=%X01-%X-- %l03", NULL};
static const struct ks_label labels_106[] = {VALUE(0x9, "r-progress"), VALUE(0x8, "roll-init"), VALUE(0x7, "prep-wr"), VALUE(0x6, "make-space"), VALUE(0x5, "delete"), VALUE(0x4, "clear"), VALUE(0x3, "alloc-r-sing"), VALUE(0x2, "alloc-r-prime"), VALUE(0x1, "alloc-r-prep"), VALUE(0x0, "alloc-apf"), {0}};
static const struct text_known_field fields_598[] = {FIELD("rreq", U32, 'H', NULL), FIELD("id", U32, 'H', NULL), FIELD("trace", U8, 'l', labels_106)};
static const char *const forms_602[] = {"=rreq=%H00 id=%H01 trace=%R02", " R=%x00 fq=%x01 %l02", NULL};
static const struct text_known_field fields_599[] = {FIELD("rreq", U32, 'H', NULL), FIELD("subreq", U32, 'H', NULL), FIELD("consumed", U32, 'H', NULL), FIELD("transferred", U32, 'H', NULL), FIELD("f_start", U64, 'H', NULL), FIELD("f_avail", U32, 'H', NULL), FIELD("f_part", U32, 'H', NULL), FIELD("slot", U8, 'H', NULL)};
static const char *const forms_603[] = {"=rreq=%H00 subreq=%H01 consumed=%H02 transferred=%H03 f_start=%H04 f_avail=%H05 f_part=%H06 slot=%H07", " R=%x00[%x01] s=%X04 ct=%x02/%x03 pa=%x06/%x05 sl=%x07", NULL};
static const struct text_known_field fields_600[] = {FIELD("rreq", U32, 'H', NULL), FIELD("cookie", U32, 'H', NULL), FIELD("i_size", S64, 'H', NULL), FIELD("start", S64, 'H', NULL), FIELD("len", U64, 'H', NULL), FIELD("what", U8, 'w', NULL), FIELD("netfs_inode", U32, 'H', NULL)};
static const char *const forms_604[] = {"=rreq=%H00 cookie=%H01 i_size=%H02 start=%H03 len=%H04 what=%R05 netfs_inode=%H06", "=rreq=%H00 cookie=%H01 start=%H03 len=%H04 what=%R05 netfs_inode=%H06", " R=%x00 %w05 c=%x01 ni=%x06 s=%X03 l=%X04 sz=%X02", " R=%x00 %w05 c=%x01 ni=%x06 s=%X03 %X04", NULL};
static const struct text_known_field fields_601[] = {FIELD("rreq", U32, 'H', NULL), FIELD("flags", U32, 'H', NULL), FIELD("origin", U8, 'w', NULL), FIELD("what", U8, 'w', NULL)};
static const char *const forms_605[] = {"=rreq=%H00 flags=%H01 origin=%R02 what=%R03", " R=%x00 %w02 %w03 f=%x01", NULL};
static const struct text_known_field fields_602[] = {FIELD("rreq", U32, 'H', NULL), FIELD("ref", S32, 'R', NULL), FIELD("what", U8, 'w', NULL)};
static const char *const forms_606[] = {"=rreq=%H00 ref=%R01 what=%R02", " R=%x00 %w02 r=%d01", NULL};
static const struct text_known_field fields_603[] = {FIELD("rreq", U32, 'H', NULL), FIELD("index", U16, 'w', NULL), FIELD("error", S16, 'R', NULL), FIELD("flags", U16, 'H', NULL), FIELD("source", U8, 'w', NULL), FIELD("what", U8, 'w', NULL), FIELD("slot", U8, 'R', NULL), FIELD("len", U64, 'H', NULL), FIELD("transferred", U64, 'H', NULL), FIELD("start", S64, 'H', NULL)};
static const char *const forms_607[] = {"=rreq=%H00 index=%H01 error=%R02 flags=%H03 source=%R04 what=%R05 slot=%R06 len=%H07 transferred=%H08 start=%H09", "=rreq=%H00 index=%R01 error=%R02 flags=%H03 source=%R04 what=%R05 len=%H07 transferred=%H08 start=%H09", " R=%x00[%x01] %w04 %w05 f=%x03 s=%X09 %X08/%X07 s=%d06 e=%d02", " R=%x00[%d01] %w04 %w05 f=%x03 s=%X09 %X08/%X07 e=%d02", NULL};
static const struct text_known_field fields_604[] = {FIELD("rreq", U32, 'H', NULL), FIELD("subreq", U32, 'H', NULL), FIELD("ref", S32, 'R', NULL), FIELD("what", U8, 'w', NULL)};
static const char *const forms_608[] = {"=rreq=%H00 subreq=%H01 ref=%R02 what=%R03", " R=%x00[%x01] %w03 r=%d02", NULL};
static const struct ks_label labels_107[] = {VALUE(0x4, "WRITETHRU"), VALUE(0x3, "WRITEBACK"), VALUE(0x2, "UNB-WRITE"), VALUE(0x1, "DIO-WRITE"), VALUE(0x0, "COPY2CACH"), {0}};
static const struct text_known_field fields_605[] = {FIELD("wreq", U32, 'H', NULL), FIELD("cookie", U32, 'H', NULL), FIELD("ino", U32, 'H', NULL), FIELD("what", U8, 'l', labels_107), FIELD("start", U64, 'H', NULL), FIELD("len", U64, 'R', NULL)};
static const char *const forms_609[] = {"=wreq=%H00 cookie=%H01 ino=%H02 what=%R03 start=%H04 len=%R05", " R=%x00 %l03 c=%x01 i=%x02 by=%X04-%X--", NULL};
static const struct text_known_field fields_606[] = {FIELD("start", U64, 'H', NULL), FIELD("len", U64, 'H', NULL), FIELD("flags", U32, 'H', NULL), FIELD("ino", U32, 'H', NULL)};
static const char *const forms_610[] = {"=start=%H00 len=%H01 flags=%H02 ino=%H03", " WRITE-ITER i=%x03 s=%X00 l=%X01 f=%x02", NULL};
static const struct text_known_field fields_607[] = {FIELD("name", TEXT, 's', NULL), FIELD("napi_id", U32, 'H', NULL), FIELD("queue_mapping", U16, 'R', NULL), FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("vlan_tagged", BOOL, 'R', NULL), FIELD("vlan_proto", U16, 'R', NULL), FIELD("vlan_tci", U16, 'R', NULL), FIELD("protocol", U16, 'R', NULL), FIELD("ip_summed", U8, 'R', NULL), FIELD("hash", U32, 'R', NULL), FIELD("l4_hash", BOOL, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("data_len", U32, 'R', NULL), FIELD("truesize", U32, 'R', NULL), FIELD("mac_header_valid", BOOL, 'R', NULL), FIELD("mac_header", S32, 'R', NULL), FIELD("nr_frags", U8, 'R', NULL), FIELD("gso_size", U16, 'R', NULL), FIELD("gso_type", U16, 'H', NULL)};
static const char *const forms_611[] = {" dev=%s00 napi_id=%x01 queue_mapping=%d02 skbaddr=%p03 vlan_tagged=%d04 vlan_proto=0x%x05 vlan_tci=0x%x06 protocol=0x%x07 ip_summed=%d08 hash=0x%x09 l4_hash=%d10 len=%d11 data_len=%d12 truesize=%d13 mac_header_valid=%d14 mac_header=%d15 nr_frags=%d16 gso_size=%d17 gso_type=%x18", "=name=%s00 napi_id=%R01 queue_mapping=%R02 skbaddr=%R03 vlan_tagged=%R04 vlan_proto=%R05 vlan_tci=%R06 protocol=%R07 ip_summed=%R08 hash=%R09 l4_hash=%R10 len=%R11 data_len=%R12 truesize=%R13 mac_header_valid=%R14 mac_header=%R15 nr_frags=%R16 gso_size=%R17 gso_type=%R18", NULL};
static const char *const forms_612[] = {" msg=%s00", "=msg=%s00", NULL};
static const struct text_known_field fields_608[] = {FIELD("handler", ADDRESS, 'S', NULL), FIELD("delta_ns", S64, 'R', NULL), FIELD("handled", S32, 'R', NULL)};
static const char *const forms_613[] = {"=handler=%S00 delta_ns=%R01 handled=%R02", " %S00() delta_ns: %D01 handled: %d02", NULL};
static const struct text_known_field fields_609[] = {FIELD("start", U64, 'n', NULL), FIELD("duration", U64, 'R', NULL)};
static const char *const forms_614[] = {" start %n00 duration %D01 ns", "=start=%R00 duration=%R01", NULL};
static const struct text_known_field fields_610[] = {FIELD("sec_type", TEXT, 'w', NULL), FIELD("fru_id", TEXT, 'w', NULL), FIELD("fru_text", TEXT, 's', NULL), FIELD("sev", U8, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("buf", ANY, '?', NULL)};
static const char *const forms_615[] = {" severity: %d03; sec type:%w00; FRU: %w01 %s02; data len:%d04; raw data:%*--", "=sec_type=%s00 fru_id=%s01 fru_text=%s02 sev=%R03 len=%R04 buf=%w05", NULL};
static const struct text_known_field fields_611[] = {FIELD("cb", ADDRESS, 'S', NULL)};
static const char *const forms_616[] = {"=cb=%S00", " %S00", NULL};
static const struct text_known_field fields_612[] = {FIELD("disk", TEXT, 'w', NULL), FIELD("nr_zones", U32, 'R', NULL)};
static const char *const forms_617[] = {"=disk=%s00 nr_zones=%R01", " %w00 nr_zones=%d01", NULL};
static const struct text_known_field fields_613[] = {FIELD("disk", TEXT, 'w', NULL), FIELD("op", U32, 'R', NULL), FIELD("zone_no", U32, 'R', NULL), FIELD("zone_cond", U32, 'w', NULL), FIELD("req", ANY, '?', NULL)};
static const char *const forms_618[] = {"=disk=%s00 op=%R01 zone_no=%R02 zone_cond=%R03", " %w00 req=%?04 zone_no=%d02 zone_cond=%w03", NULL};
static const struct text_known_field fields_614[] = {FIELD("ctrl_id", S32, 'R', NULL), FIELD("result", U32, 'H', NULL)};
static const char *const forms_619[] = {" nvme%d00: NVME_AEN=%x01 [%*--]", "=ctrl_id=%R00 result=%R01", NULL};
static const struct text_known_field fields_615[] = {FIELD("disk", TEXT, 'w', NULL), FIELD("ctrl_id", S32, 'R', NULL), FIELD("qid", S32, 'R', NULL), FIELD("cid", S32, 'R', NULL), FIELD("result", U64, 'H', NULL), FIELD("retries", U8, 'R', NULL), FIELD("flags", U8, 'R', NULL), FIELD("status", U16, 'H', NULL)};
static const char *const forms_620[] = {"=disk=%s00 ctrl_id=%R01 qid=%R02 cid=%R03 result=%R04 retries=%R05 flags=%R06 status=%R07", " nvme%d01: %w00qid=%d02, cmdid=%d03, res=%X04, retries=%d05, flags=0x%x06, status=%x07", NULL};
static const struct text_known_field fields_616[] = {FIELD("disk", TEXT, 'w', NULL), FIELD("ctrl_id", S32, 'R', NULL), FIELD("qid", S32, 'R', NULL), FIELD("opcode", U8, 'R', NULL), FIELD("flags", U8, 'R', NULL), FIELD("fctype", U8, 'R', NULL), FIELD("cid", U16, 'R', NULL), FIELD("nsid", U32, 'R', NULL), FIELD("metadata", BOOL, 'R', NULL), FIELD("cdw10", ANY, '?', NULL)};
static const char *const forms_621[] = {"=disk=%s00 ctrl_id=%R01 qid=%R02 opcode=%R03 flags=%R04 fctype=%R05 cid=%R06 nsid=%R07 metadata=%R08 cdw10=%w09", " nvme%d01: %w00qid=%d02, cmdid=%d06, nsid=%d07, flags=0x%x04, meta=0x%x08, cmd=(%*-- %*--)", NULL};
static const struct text_known_field fields_617[] = {FIELD("ctrl_id", S32, 'R', NULL), FIELD("disk", TEXT, 'w', NULL), FIELD("qid", S32, 'R', NULL), FIELD("sq_head", U16, 'R', NULL), FIELD("sq_tail", U16, 'R', NULL)};
static const char *const forms_622[] = {"=ctrl_id=%R00 disk=%s01 qid=%R02 sq_head=%R03 sq_tail=%R04", " nvme%d00: %w01qid=%d02, head=%d03, tail=%d04", NULL};
static const struct text_known_field fields_618[] = {FIELD("pid", S32, 'R', NULL), FIELD("comm", TEXT, 's', NULL), FIELD("oom_score_adj", S16, 'R', NULL)};
static const char *const forms_623[] = {" pid=%d00 comm=%s01 oom_score_adj=%d02", "=pid=%R00 comm=%s01 oom_score_adj=%R02", NULL};
static const struct text_known_field fields_619[] = {FIELD("noise", U64, 'R', NULL), FIELD("runtime", U64, 'R', NULL), FIELD("max_sample", U64, 'R', NULL), FIELD("hw_count", U32, 'R', NULL), FIELD("nmi_count", U32, 'R', NULL), FIELD("irq_count", U32, 'R', NULL), FIELD("softirq_count", U32, 'R', NULL), FIELD("thread_count", U32, 'R', NULL)};
static const char *const forms_624[] = {"=noise=%R00 runtime=%R01 max_sample=%R02 hw_count=%R03 nmi_count=%R04 irq_count=%R05 softirq_count=%R06 thread_count=%R07", " noise:%D00\tmax_sample:%D02\thw:%d03\tnmi:%d04\tirq:%d05\tsoftirq:%d06\tthread:%d07", " %D01 %D00 %d--.%d-- %D02 %d03 %d04 %d05 %d06 %d07", NULL};
static const struct text_known_field fields_620[] = {FIELD("runtime", U64, 'R', NULL), FIELD("noise", U64, 'R', NULL), FIELD("max_sample", U64, 'R', NULL), FIELD("hw_count", S32, 'R', NULL), FIELD("irq_count", S32, 'R', NULL), FIELD("nmi_count", S32, 'R', NULL), FIELD("softirq_count", S32, 'R', NULL), FIELD("thread_count", S32, 'R', NULL)};
static const char *const forms_625[] = {" runtime=%D00 noise=%D01 max_sample=%D02 hw_count=%d03 irq_count=%d04 nmi_count=%d05 softirq_count=%d06 thread_count=%d07", "=runtime=%R00 noise=%R01 max_sample=%R02 hw_count=%R03 irq_count=%R04 nmi_count=%R05 softirq_count=%R06 thread_count=%R07", NULL};
static const struct text_known_field fields_621[] = {FIELD("i_ino", U64, 'H', NULL), FIELD("prev_pos", S64, 'R', NULL), FIELD("index", U64, 'R', NULL), FIELD("req_count", U64, 'R', NULL), FIELD("s_dev", U32, 'v', NULL), FIELD("order", U32, 'R', NULL), FIELD("size", U32, 'R', NULL), FIELD("async_size", U32, 'R', NULL), FIELD("ra_pages", U32, 'R', NULL), FIELD("mmap_miss", U32, 'R', NULL)};
static const char *const forms_626[] = {"=i_ino=%H00 prev_pos=%R01 index=%R02 req_count=%R03 s_dev=%R04 order=%R05 size=%R06 async_size=%R07 ra_pages=%R08 mmap_miss=%R09", " dev=%v04 ino=%X00 index=%D02 req_count=%D03 order=%d05 size=%d06 async_size=%d07 ra_pages=%d08 mmap_miss=%d09 prev_pos=%D01", NULL};
static const struct text_known_field fields_622[] = {FIELD("i_ino", U64, 'H', NULL), FIELD("s_dev", U32, 'v', NULL), FIELD("index", U64, 'R', NULL), FIELD("order", U32, 'R', NULL), FIELD("size", U32, 'R', NULL), FIELD("async_size", U32, 'R', NULL), FIELD("ra_pages", U32, 'R', NULL)};
static const char *const forms_627[] = {"=i_ino=%H00 s_dev=%R01 index=%R02 order=%R03 size=%R04 async_size=%R05 ra_pages=%R06", " dev=%v01 ino=%X00 index=%D02 order=%d03 size=%d04 async_size=%d05 ra_pages=%d06", NULL};
static const struct text_known_field fields_623[] = {FIELD("i_ino", U64, 'H', NULL), FIELD("s_dev", U32, 'v', NULL), FIELD("index", U64, 'R', NULL), FIELD("nr_to_read", U64, 'R', NULL), FIELD("lookahead_size", U64, 'R', NULL)};
static const char *const forms_628[] = {"=i_ino=%H00 s_dev=%R01 index=%R02 nr_to_read=%R03 lookahead_size=%R04", " dev=%v01 ino=%X00 index=%D02 nr_to_read=%D03 lookahead_size=%D04", NULL};
static const struct text_known_field fields_624[] = {FIELD("address", U64, 'S', NULL), FIELD("ip", U64, 'S', NULL), FIELD("error_code", U64, 'R', NULL)};
static const char *const forms_629[] = {" address=%S00 ip=%S01 error_code=0x%X02", "=address=%S00 ip=%S01 error_code=%R02", NULL};
static const struct text_known_field fields_625[] = {FIELD("pool", ADDRESS, 'p', NULL), FIELD("inflight", S32, 'R', NULL), FIELD("hold", U32, 'R', NULL), FIELD("release", U32, 'R', NULL), FIELD("cnt", U64, 'R', NULL)};
static const char *const forms_630[] = {" page_pool=%p00 inflight=%d01 hold=%d02 release=%d03 cnt=%D04", "=pool=%R00 inflight=%R01 hold=%R02 release=%R03 cnt=%R04", NULL};
static const struct text_known_field fields_626[] = {FIELD("pool", ADDRESS, 'p', NULL), FIELD("netmem", U64, 'p', NULL), FIELD("page", ADDRESS, 'p', NULL), FIELD("hold", U32, 'R', NULL), FIELD("pfn", U64, 'R', NULL), FIELD("is_net_iov", ANY, 'R', NULL)};
static const char *const forms_631[] = {" page_pool=%p00 netmem=%p01 is_net_iov=%D05, pfn=0x%X04 hold=%d03", " page_pool=%p00 page=%p02 pfn=0x%X04 hold=%d03", " page_pool=%p00 page=%p02 pfn=%D04 hold=%d03", "=pool=%R00 netmem=%R01 hold=%R03 pfn=%R04", "=pool=%R00 page=%R02 hold=%R03 pfn=%R04", NULL};
static const struct text_known_field fields_627[] = {FIELD("pool", ADDRESS, 'p', NULL), FIELD("netmem", U64, 'p', NULL), FIELD("page", ADDRESS, 'p', NULL), FIELD("release", U32, 'R', NULL), FIELD("pfn", U64, 'R', NULL), FIELD("is_net_iov", ANY, 'R', NULL)};
static const char *const forms_632[] = {" page_pool=%p00 netmem=%p01 is_net_iov=%D05 pfn=0x%X04 release=%d03", " page_pool=%p00 page=%p02 pfn=0x%X04 release=%d03", " page_pool=%p00 page=%p02 pfn=%D04 release=%d03", "=pool=%R00 netmem=%R01 release=%R03 pfn=%R04", "=pool=%R00 page=%R02 release=%R03 pfn=%R04", NULL};
static const struct text_known_field fields_628[] = {FIELD("pool", ADDRESS, 'p', NULL), FIELD("pool_nid", S32, 'R', NULL), FIELD("new_nid", S32, 'R', NULL)};
static const char *const forms_633[] = {" page_pool=%p00 pool_nid=%d01 new_nid=%d02", "=pool=%R00 pool_nid=%R01 new_nid=%R02", NULL};
static const struct ks_label labels_108[] = {VALUE(0x3, "CARD_NOT_PRESENT"), VALUE(0x2, "CARD_PRESENT"), VALUE(0x1, "LINK_DOWN"), VALUE(0x0, "LINK_UP"), {0}};
static const struct text_known_field fields_629[] = {FIELD("port_name", TEXT, 's', NULL), FIELD("slot", TEXT, 's', NULL), FIELD("event", S32, 'l', labels_108)};
static const char *const forms_634[] = {"=port_name=%s00 slot=%s01 event=%R02", " %s00 slot:%s01, event:%l02", NULL};
static const struct ks_label labels_109[] = {FLAG(0x800, "LT"), FLAG(0x2000, "DLLLA"), FLAG(0x4000, "LBMS"), FLAG(0x8000, "LABS"), {0}};
static const struct text_known_field fields_630[] = {FIELD("port_name", TEXT, 's', NULL), FIELD("type", U32, 'R', NULL), FIELD("reason", U32, 'R', NULL), FIELD("cur_bus_speed", U32, 'R', NULL), FIELD("max_bus_speed", U32, 'R', NULL), FIELD("width", U32, 'R', NULL), FIELD("flit_mode", U32, 'R', NULL), FIELD("link_status", U32, 'l', labels_109)};
static const char *const forms_635[] = {"=port_name=%s00 type=%R01 reason=%R02 cur_bus_speed=%R03 max_bus_speed=%R04 width=%R05 flit_mode=%R06 link_status=%R07", " %s00 type:%d01, reason:%d02, cur_bus_speed:%d03, max_bus_speed:%d04, width:%d05, flit_mode:%d06, status:%l07", NULL};
static const struct ks_label labels_110[] = {VALUE(0xff, "Unknown"), VALUE(0x19, "64.0 GT/s"), VALUE(0x18, "32.0 GT/s"), VALUE(0x17, "16.0 GT/s"), VALUE(0x16, "8.0 GT/s"), VALUE(0x15, "5.0 GT/s"), VALUE(0x14, "2.5 GT/s"), {0}};
static const struct text_known_field fields_631[] = {FIELD("dev_name", TEXT, 's', NULL), FIELD("state", TEXT, 's', NULL), FIELD("rate", U32, 'l', labels_110)};
static const char *const forms_636[] = {"=dev_name=%s00 state=%s01 rate=%R02", " dev: %s00 state: %s01 rate: %l02", NULL};
static const struct text_known_field fields_632[] = {FIELD("call_site", U64, 'S', NULL), FIELD("reserved", BOOL, 'R', NULL), FIELD("is_atomic", BOOL, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("align", U64, 'R', NULL), FIELD("base_addr", ADDRESS, 'p', NULL), FIELD("off", S32, 'R', NULL), FIELD("ptr", ADDRESS, 'p', NULL), FIELD("bytes_alloc", U64, 'R', NULL), FIELD("gfp_flags", U64, 'w', NULL)};
static const char *const forms_637[] = {" call_site=%S00 reserved=%d01 is_atomic=%d02 size=%D03 align=%D04 base_addr=%p05 off=%d06 ptr=%p07 bytes_alloc=%D08 gfp_flags=%w09", "=call_site=%S00 reserved=%R01 is_atomic=%R02 size=%R03 align=%R04 base_addr=%R05 off=%R06 ptr=%R07 bytes_alloc=%R08 gfp_flags=%R09", " reserved=%d01 is_atomic=%d02 size=%D03 align=%D04 base_addr=%p05 off=%d06 ptr=%p07", "=reserved=%R01 is_atomic=%R02 size=%R03 align=%R04 base_addr=%R05 off=%R06 ptr=%R07", NULL};
static const struct text_known_field fields_633[] = {FIELD("reserved", BOOL, 'R', NULL), FIELD("is_atomic", BOOL, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("align", U64, 'R', NULL)};
static const char *const forms_638[] = {" reserved=%d00 is_atomic=%d01 size=%D02 align=%D03", "=reserved=%R00 is_atomic=%R01 size=%R02 align=%R03", NULL};
static const struct text_known_field fields_634[] = {FIELD("base_addr", ADDRESS, 'p', NULL)};
static const char *const forms_639[] = {" base_addr=%p00", "=base_addr=%R00", NULL};
static const struct text_known_field fields_635[] = {FIELD("base_addr", ADDRESS, 'p', NULL), FIELD("off", S32, 'R', NULL), FIELD("ptr", ADDRESS, 'p', NULL)};
static const char *const forms_640[] = {" base_addr=%p00 off=%d01 ptr=%p02", "=base_addr=%R00 off=%R01 ptr=%R02", NULL};
static const struct text_known_field fields_636[] = {FIELD("value", S32, 'R', NULL)};
static const char *const forms_641[] = {" CPU_DMA_LATENCY value=%d00", "=value=%R00", NULL};
static const struct text_known_field fields_637[] = {FIELD("action", U32, 'w', NULL), FIELD("prev_value", S32, 'R', NULL), FIELD("curr_value", S32, 'R', NULL)};
static const char *const forms_642[] = {" action=%w00 prev_value=0x%x01 curr_value=0x%x02", "=action=%R00 prev_value=%R01 curr_value=%R02", NULL};
static const char *const forms_643[] = {" action=%w00 prev_value=%d01 curr_value=%d02", "=action=%R00 prev_value=%R01 curr_value=%R02", NULL};
static const struct text_known_field fields_638[] = {FIELD("chip_id", S32, 'R', NULL), FIELD("reason", TEXT, 's', NULL), FIELD("pmax", S32, 'R', NULL)};
static const char *const forms_644[] = {"=chip_id=%R00 reason=%s01 pmax=%R02", " Chip %d00 Pmax %d02 %s01", NULL};
static const struct text_known_field fields_639[] = {FIELD("ip", ANY, 'f', NULL), FIELD("buf", TEXT, 'L', NULL)};
static const char *const forms_645[] = {"=ip=%f00 buf=%L01", " %f00: %L01", " %f00:%L01", NULL};
static const struct text_known_field fields_640[] = {FIELD("dw0", U64, 'R', NULL), FIELD("dw1", U64, 'R', NULL), FIELD("dw2", U64, 'R', NULL), FIELD("dw3", U64, 'R', NULL), FIELD("seq", U64, 'R', NULL), FIELD("iommu", TEXT, 's', NULL), FIELD("dev", TEXT, 's', NULL), FIELD("buff", TEXT, 's', NULL)};
static const char *const forms_646[] = {"=dw0=%R00 dw1=%R01 dw2=%R02 dw3=%R03 seq=%R04 iommu=%s05 dev=%s06 buff=%s07", " %s05/%s06 seq# %D04: %*--", NULL};
static const struct text_known_field fields_641[] = {FIELD("l2_hits", U64, 'R', NULL), FIELD("l2_miss", U64, 'R', NULL)};
static const char *const forms_647[] = {"=l2_hits=%R00 l2_miss=%R01", " hits=%D00 miss=%D01", NULL};
static const struct text_known_field fields_642[] = {FIELD("l3_hits", U64, 'R', NULL), FIELD("l3_miss", U64, 'R', NULL)};
static const char *const forms_648[] = {"=l3_hits=%R00 l3_miss=%R01", " hits=%D00 miss=%D01", NULL};
static const struct text_known_field fields_643[] = {FIELD("latency", U32, 'R', NULL)};
static const char *const forms_649[] = {" latency=%d00", "=latency=%R00", NULL};
static const struct text_known_field fields_644[] = {FIELD("core_busy", U32, 'R', NULL), FIELD("scaled_busy", U32, 'R', NULL), FIELD("from", U32, 'R', NULL), FIELD("to", U32, 'R', NULL), FIELD("mperf", U64, 'R', NULL), FIELD("aperf", U64, 'R', NULL), FIELD("tsc", U64, 'R', NULL), FIELD("freq", U32, 'R', NULL), FIELD("io_boost", U32, 'R', NULL)};
static const char *const forms_650[] = {"=core_busy=%R00 scaled_busy=%R01 from=%R02 to=%R03 mperf=%R04 aperf=%R05 tsc=%R06 freq=%R07 io_boost=%R08", " core_busy=%D00 scaled=%D01 from=%D02 to=%D03 mperf=%D04 aperf=%D05 tsc=%D06 freq=%D07 io_boost=%D08", NULL};
static const struct text_known_field fields_645[] = {FIELD("start", U64, 'R', NULL), FIELD("end", U64, 'R', NULL), FIELD("npurged", U32, 'R', NULL)};
static const char *const forms_651[] = {" start=0x%X00 end=0x%X01 num_purged=%d02", "=start=%R00 end=%R01 npurged=%R02", NULL};
static const struct text_known_field fields_646[] = {FIELD("chipid", U32, 'R', NULL), FIELD("hwpwm", U32, 'R', NULL), FIELD("pwm", ADDRESS, 'p', NULL), FIELD("period", U64, 'R', NULL), FIELD("duty_cycle", U64, 'R', NULL), FIELD("polarity", U32, 'R', NULL), FIELD("enabled", BOOL, 'R', NULL), FIELD("err", S32, 'R', NULL)};
static const char *const forms_652[] = {"=chipid=%R00 hwpwm=%R01 period=%R03 duty_cycle=%R04 polarity=%R05 enabled=%R06 err=%R07", " pwmchip%d00.%d01: period=%D03 duty_cycle=%D04 polarity=%d05 enabled=%d06 err=%d07", "=pwm=%R02 period=%R03 duty_cycle=%R04 polarity=%R05 enabled=%R06", " %p02: period=%D03 duty_cycle=%D04 polarity=%d05 enabled=%d06", NULL};
static const struct text_known_field fields_647[] = {FIELD("chipid", U32, 'R', NULL), FIELD("hwpwm", U32, 'R', NULL), FIELD("wfhw", ADDRESS, 'p', NULL), FIELD("err", S32, 'R', NULL)};
static const char *const forms_653[] = {"=chipid=%R00 hwpwm=%R01 wfhw=%R02 err=%R03", " pwmchip%d00.%d01: %p02 err=%d03", NULL};
static const struct text_known_field fields_648[] = {FIELD("chipid", U32, 'R', NULL), FIELD("hwpwm", U32, 'R', NULL), FIELD("wfhw", ADDRESS, 'p', NULL), FIELD("wf_period_length_ns", U64, 'R', NULL), FIELD("wf_duty_length_ns", U64, 'R', NULL), FIELD("wf_duty_offset_ns", U64, 'R', NULL), FIELD("err", S32, 'R', NULL)};
static const char *const forms_654[] = {"=chipid=%R00 hwpwm=%R01 wfhw=%R02 wf_period_length_ns=%R03 wf_duty_length_ns=%R04 wf_duty_offset_ns=%R05 err=%R06", " pwmchip%d00.%d01: %p02 > %D04/%D03 [+%D05] err=%d06", NULL};
static const struct text_known_field fields_649[] = {FIELD("chipid", U32, 'R', NULL), FIELD("hwpwm", U32, 'R', NULL), FIELD("wf_period_length_ns", U64, 'R', NULL), FIELD("wf_duty_length_ns", U64, 'R', NULL), FIELD("wf_duty_offset_ns", U64, 'R', NULL), FIELD("wfhw", ADDRESS, 'p', NULL), FIELD("err", S32, 'R', NULL)};
static const char *const forms_655[] = {"=chipid=%R00 hwpwm=%R01 wf_period_length_ns=%R02 wf_duty_length_ns=%R03 wf_duty_offset_ns=%R04 wfhw=%R05 err=%R06", " pwmchip%d00.%d01: %D03/%D02 [+%D04] > %p05 err=%d06", NULL};
static const struct text_known_field fields_650[] = {FIELD("dev", TEXT, 's', NULL), FIELD("kind", TEXT, 's', NULL), FIELD("parent", U32, 'w', NULL)};
static const char *const forms_656[] = {" dev=%s00 kind=%s01 parent=%w02", "=dev=%s00 kind=%s01 parent=%R02", NULL};
static const struct text_known_field fields_651[] = {FIELD("qdisc", ADDRESS, 'R', NULL), FIELD("txq", ADDRESS, 'R', NULL), FIELD("packets", S32, 'R', NULL), FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("ifindex", S32, 'R', NULL), FIELD("handle", U32, 'R', NULL), FIELD("parent", U32, 'R', NULL), FIELD("txq_state", U64, 'R', NULL)};
static const char *const forms_657[] = {" dequeue ifindex=%d04 qdisc handle=0x%x05 parent=0x%x06 txq_state=0x%X07 packets=%d02 skbaddr=%p03", "=qdisc=%R00 txq=%R01 packets=%R02 skbaddr=%R03 ifindex=%R04 handle=%R05 parent=%R06 txq_state=%R07", NULL};
static const struct text_known_field fields_652[] = {FIELD("dev", TEXT, 's', NULL), FIELD("kind", TEXT, 's', NULL), FIELD("parent", U32, 'w', NULL), FIELD("handle", U32, 'w', NULL)};
static const char *const forms_658[] = {" dev=%s00 kind=%s01 parent=%w02 handle=%w03", "=dev=%s00 kind=%s01 parent=%R02 handle=%R03", NULL};
static const struct ks_label labels_111[] = {VALUE(0x3000a, "MAX"), VALUE(0x30009, "L4S_STEP_NON_ECN"), VALUE(0x30008, "FLOW_LIMIT"), VALUE(0x30007, "HORIZON_LIMIT"), VALUE(0x30006, "BAND_LIMIT"), VALUE(0x30005, "FLOOD_PROTECTION"), VALUE(0x30004, "MAXFLOWS"), VALUE(0x30003, "CONGESTED"), VALUE(0x30002, "OVERLIMIT"), VALUE(0x30001, "GENERIC"), VALUE(0x0, "UNSPEC"), {0}};
static const struct text_known_field fields_653[] = {FIELD("qdisc", ADDRESS, 'R', NULL), FIELD("txq", ADDRESS, 'R', NULL), FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("ifindex", S32, 'R', NULL), FIELD("handle", U32, 'R', NULL), FIELD("parent", U32, 'R', NULL), FIELD("reason", U32, 'l', labels_111), FIELD("kind", TEXT, 's', NULL)};
static const char *const forms_659[] = {"=qdisc=%R00 txq=%R01 skbaddr=%R02 ifindex=%R03 handle=%R04 parent=%R05 reason=%R06 kind=%s07", " drop ifindex=%d03 kind=%s07 handle=0x%x04 parent=0x%x05 skbaddr=%p02 reason=%l06", NULL};
static const struct text_known_field fields_654[] = {FIELD("qdisc", ADDRESS, 'R', NULL), FIELD("txq", ADDRESS, 'R', NULL), FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("ifindex", S32, 'R', NULL), FIELD("handle", U32, 'R', NULL), FIELD("parent", U32, 'R', NULL)};
static const char *const forms_660[] = {" enqueue ifindex=%d03 qdisc handle=0x%x04 parent=0x%x05 skbaddr=%p02", "=qdisc=%R00 txq=%R01 skbaddr=%R02 ifindex=%R03 handle=%R04 parent=%R05", NULL};
static const struct text_known_field fields_655[] = {FIELD("qw0", U64, 'R', NULL), FIELD("qw1", U64, 'R', NULL), FIELD("qw2", U64, 'R', NULL), FIELD("qw3", U64, 'R', NULL), FIELD("iommu", TEXT, 's', NULL)};
static const char *const forms_661[] = {"=qw0=%R00 qw1=%R01 qw2=%R02 qw3=%R03 iommu=%s04", " %*-- %s04: 0x%X00 0x%X01 0x%X02 0x%X03", NULL};
static const struct text_known_field fields_656[] = {FIELD("id", U32, 'H', NULL), FIELD("buf", BYTES, 'h', NULL)};
static const char *const forms_662[] = {"=id=%H00 buf=%B01", " # %H00 buf:%h01", " id:%x00 %x--", NULL};
static const struct text_known_field fields_657[] = {FIELD("rcuname", ADDRESS, 's', NULL), FIELD("msg", ADDRESS, 's', NULL)};
static const char *const forms_663[] = {"=rcuname=%?00 msg=%?01", " %s00 %s01", NULL};
static const struct text_known_field fields_658[] = {FIELD("s", ADDRESS, 's', NULL)};
static const char *const forms_664[] = {"=s=%?00", " %s00", NULL};
static const struct text_known_field fields_659[] = {FIELD("msr", U32, 'H', NULL), FIELD("val", U64, 'H', NULL), FIELD("failed", S32, 'w', NULL)};
static const char *const forms_665[] = {"=msr=%H00 val=%H01 failed=%R02", " %x00, value %X01%w02", NULL};
static const struct text_known_field fields_660[] = {FIELD("node", S32, 'R', NULL), FIELD("zone_idx", S32, 'w', NULL), FIELD("order", S32, 'R', NULL), FIELD("reclaimable", U64, 'R', NULL), FIELD("available", U64, 'R', NULL), FIELD("min_wmark", U64, 'R', NULL), FIELD("no_progress_loops", S32, 'R', NULL), FIELD("wmark_check", BOOL, 'R', NULL)};
static const char *const forms_666[] = {"=node=%R00 zone_idx=%R01 order=%R02 reclaimable=%R03 available=%R04 min_wmark=%R05 no_progress_loops=%R06 wmark_check=%R07", " node=%d00 zone=%w01 order=%d02 reclaimable=%D03 available=%D04 min_wmark=%D05 no_progress_loops=%d06 wmark_check=%d07", NULL};
static const struct text_known_field fields_661[] = {FIELD("name", TEXT, 's', NULL), FIELD("from", U32, 'R', NULL), FIELD("to", U32, 'R', NULL)};
static const char *const forms_667[] = {"=name=%s00 from=%R01 to=%R02", " %s00 %d01-%d02", NULL};
static const struct text_known_field fields_662[] = {FIELD("name", TEXT, 's', NULL), FIELD("status", TEXT, 's', NULL), FIELD("type", TEXT, 's', NULL), FIELD("type_2", S32, 'R', NULL)};
static const char *const forms_668[] = {"=name=%s00 status=%s01 type=%s02 type_2=%R03", "=name=%s00 status=%s01 type=%s02", " %s00 type=%s02 status=%s01", NULL};
static const struct text_known_field fields_663[] = {FIELD("name", TEXT, 's', NULL), FIELD("reg", U32, 'H', NULL), FIELD("count", S32, 'R', NULL)};
static const char *const forms_669[] = {"=name=%s00 reg=%H01 count=%R02", " %s00 reg=%x01 count=%d02", NULL};
static const struct text_known_field fields_664[] = {FIELD("name", TEXT, 's', NULL), FIELD("reg", U32, 'H', NULL), FIELD("buf", ANY, '?', NULL), FIELD("val_len", S32, 'R', NULL), FIELD("val", ANY, '?', NULL)};
static const char *const forms_670[] = {"=name=%s00 reg=%H01 buf=%w02 val_len=%R03", " %s00 reg=%x01 val=%?04", NULL};
static const struct text_known_field fields_665[] = {FIELD("name", TEXT, 's', NULL), FIELD("flag", S32, 'R', NULL)};
static const char *const forms_671[] = {"=name=%s00 flag=%R01", " %s00 flag=%d01", NULL};
static const struct text_known_field fields_666[] = {FIELD("name", TEXT, 's', NULL), FIELD("reg", U32, 'H', NULL), FIELD("val", U32, 'H', NULL)};
static const char *const forms_672[] = {"=name=%s00 reg=%H01 val=%H02", " %s00 reg=%x01 val=%x02", NULL};
static const char *const forms_673[] = {" name=%s00", "=name=%s00", NULL};
static const struct text_known_field fields_667[] = {FIELD("name", TEXT, 's', NULL), FIELD("min", S32, 'R', NULL), FIELD("max", S32, 'R', NULL)};
static const char *const forms_674[] = {"=name=%s00 min=%R01 max=%R02", " name=%s00 (%d01-%d02)", NULL};
static const struct text_known_field fields_668[] = {FIELD("name", TEXT, 's', NULL), FIELD("val", U32, 'R', NULL)};
static const char *const forms_675[] = {" name=%s00, val=%d01", "=name=%s00 val=%R01", NULL};
static const struct text_known_field fields_669[] = {FIELD("addr", U64, 'H', NULL), FIELD("pmd", U64, 'H', NULL)};
static const char *const forms_676[] = {" addr=%X00, pmd=%X01", "=addr=%H00 pmd=%H01", NULL};
static const struct text_known_field fields_670[] = {FIELD("addr", U64, 'H', NULL), FIELD("pte", U64, 'H', NULL), FIELD("order", S32, 'R', NULL)};
static const char *const forms_677[] = {" addr=%X00, pte=%X01 order=%d02", "=addr=%H00 pte=%H01 order=%R02", NULL};
static const struct text_known_field fields_671[] = {FIELD("name", TEXT, 's', NULL), FIELD("flags", S32, 'H', NULL), FIELD("usage_count", S32, 'R', NULL), FIELD("disable_depth", S32, 'R', NULL), FIELD("runtime_auto", S32, 'R', NULL), FIELD("request_pending", S32, 'R', NULL), FIELD("irq_safe", S32, 'R', NULL), FIELD("child_count", S32, 'R', NULL)};
static const char *const forms_678[] = {"=name=%s00 flags=%H01 usage_count=%R02 disable_depth=%R03 runtime_auto=%R04 request_pending=%R05 irq_safe=%R06 child_count=%R07", " %s00 flags-%x01 cnt-%d02%_--dep-%d03%_--auto-%d04%_--p-%d05%_--irq-%d06%_--child-%d07", NULL};
static const struct text_known_field fields_672[] = {FIELD("name", TEXT, 's', NULL), FIELD("ip", U64, 'S', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_679[] = {"=name=%s00 ip=%S01 ret=%R02", " %S01:%s00 ret=%d02", NULL};
static const struct ks_label labels_112[] = {VALUE(0x3, "RPM_SUSPENDING"), VALUE(0x2, "RPM_SUSPENDED"), VALUE(0x1, "RPM_RESUMING"), VALUE(0x0, "RPM_ACTIVE"), VALUE(0xffffffff, "RPM_INVALID"), {0}};
static const struct text_known_field fields_673[] = {FIELD("name", TEXT, 's', NULL), FIELD("status", S32, 'l', labels_112)};
static const char *const forms_680[] = {"=name=%s00 status=%R01", " %s00 status=%l01", NULL};
static const struct text_known_field fields_674[] = {FIELD("regs_ip", U64, 'R', NULL), FIELD("start_ip", U64, 'R', NULL), FIELD("post_commit_offset", U64, 'R', NULL), FIELD("abort_ip", U64, 'R', NULL)};
static const char *const forms_681[] = {" regs_ip=0x%X00 start_ip=0x%X01 post_commit_offset=%D02 abort_ip=0x%X03", "=regs_ip=%R00 start_ip=%R01 post_commit_offset=%R02 abort_ip=%R03", NULL};
static const struct text_known_field fields_675[] = {FIELD("cpu_id", S32, 'R', NULL), FIELD("node_id", S32, 'R', NULL), FIELD("mm_cid", S32, 'R', NULL)};
static const char *const forms_682[] = {" cpu_id=%d00 node_id=%d01 mm_cid=%d02", "=cpu_id=%R00 node_id=%R01 mm_cid=%R02", " cpu_id=%d00", "=cpu_id=%R00", NULL};
static const struct ks_label labels_113[] = {VALUE(0x3, "MM_SHMEMPAGES"), VALUE(0x2, "MM_SWAPENTS"), VALUE(0x1, "MM_ANONPAGES"), VALUE(0x0, "MM_FILEPAGES"), {0}};
static const struct text_known_field fields_676[] = {FIELD("mm_id", U32, 'R', NULL), FIELD("curr", U32, 'R', NULL), FIELD("member", S32, 'w', labels_113), FIELD("size", S64, 'R', NULL)};
static const char *const forms_683[] = {" mm_id=%d00 curr=%d01 member=%d02 size=%D03B", "=mm_id=%R00 curr=%R01 member=%R02 size=%R03", " mm_id=%d00 curr=%d01 type=%l02 size=%D03B", NULL};
static const struct text_known_field fields_677[] = {FIELD("enabled", U32, 'w', NULL), FIELD("err", S32, 'R', NULL)};
static const char *const forms_684[] = {" %w00 RTC alarm IRQ (%d01)", "=enabled=%R00 err=%R01", NULL};
static const struct text_known_field fields_678[] = {FIELD("freq", S32, 'R', NULL), FIELD("err", S32, 'R', NULL)};
static const char *const forms_685[] = {" set RTC periodic IRQ frequency:%d00 (%d01)", "=freq=%R00 err=%R01", NULL};
static const struct text_known_field fields_679[] = {FIELD("enabled", S32, 'w', NULL), FIELD("err", S32, 'R', NULL)};
static const char *const forms_686[] = {" %w00 RTC 2^N Hz periodic IRQs (%d01)", "=enabled=%R00 err=%R01", NULL};
static const struct text_known_field fields_680[] = {FIELD("secs", S64, 'R', NULL), FIELD("err", S32, 'R', NULL)};
static const char *const forms_687[] = {"=secs=%R00 err=%R01", " UTC (%D00) (%d01)", NULL};
static const struct text_known_field fields_681[] = {FIELD("offset", S64, 'R', NULL), FIELD("err", S32, 'R', NULL)};
static const char *const forms_688[] = {" RTC offset: %D00 (%d01)", "=offset=%R00 err=%R01", NULL};
static const struct text_known_field fields_682[] = {FIELD("timer", ADDRESS, 'p', NULL), FIELD("expires", S64, 'R', NULL), FIELD("period", S64, 'R', NULL)};
static const char *const forms_689[] = {" RTC timer:(%p00) expires:%D01 period:%D02", "=timer=%R00 expires=%R01 period=%R02", NULL};
static const struct text_known_field fields_683[] = {FIELD("tpi_info", ANY, '?', NULL), FIELD("isc", U8, 'R', NULL)};
static const char *const forms_690[] = {"=tpi_info=%w00 isc=%R01", " isc=%d01", NULL};
static const struct text_known_field fields_684[] = {FIELD("cc", S32, 'R', NULL), FIELD("code", U16, 'R', NULL), FIELD("rcode", U16, 'R', NULL), FIELD("request", ANY, '?', NULL), FIELD("response", ANY, '?', NULL)};
static const char *const forms_691[] = {"=cc=%R00 code=%R01 rcode=%R02 request=%w03 response=%w04", " code=0x%x01 cc=%d00 rcode=0x%x02", NULL};
static const struct text_known_field fields_685[] = {FIELD("cssid", U8, 'H', NULL), FIELD("ssid", U8, 'H', NULL), FIELD("schno", U16, 'H', NULL), FIELD("cc", S32, 'R', NULL)};
static const char *const forms_692[] = {"=cssid=%H00 ssid=%H01 schno=%H02 cc=%R03", " schid=%x00.%x01.%x02 cc=%d03", NULL};
static const struct text_known_field fields_686[] = {FIELD("tpi_info", ANY, '?', NULL), FIELD("cssid", U8, 'H', NULL), FIELD("ssid", U8, 'H', NULL), FIELD("schno", U16, 'H', NULL), FIELD("isc", U8, 'R', NULL), FIELD("type", U8, 'R', NULL)};
static const char *const forms_693[] = {"=tpi_info=%w00 cssid=%H01 ssid=%H02 schno=%H03 isc=%R04 type=%R05", " schid=%x01.%x02.%x03 isc=%d04 type=%d05", NULL};
static const struct text_known_field fields_687[] = {FIELD("cssid", U8, 'H', NULL), FIELD("ssid", U8, 'H', NULL), FIELD("schno", U16, 'H', NULL), FIELD("devno", U16, 'R', NULL), FIELD("schib", ANY, '?', NULL), FIELD("pmcw_ena", U8, 'R', NULL), FIELD("pmcw_st", U8, 'R', NULL), FIELD("pmcw_dnv", U8, 'R', NULL), FIELD("pmcw_dev", U16, 'H', NULL), FIELD("pmcw_lpm", U8, 'R', NULL), FIELD("pmcw_pnom", U8, 'R', NULL), FIELD("pmcw_lpum", U8, 'R', NULL), FIELD("pmcw_pim", U8, 'R', NULL), FIELD("pmcw_pam", U8, 'R', NULL), FIELD("pmcw_pom", U8, 'R', NULL), FIELD("pmcw_chpid", U64, 'H', NULL), FIELD("cc", S32, 'R', NULL)};
static const char *const forms_694[] = {"=cssid=%H00 ssid=%H01 schno=%H02 devno=%R03 schib=%w04 pmcw_ena=%R05 pmcw_st=%R06 pmcw_dnv=%R07 pmcw_dev=%H08 pmcw_lpm=%R09 pmcw_pnom=%R10 pmcw_lpum=%R11 pmcw_pim=%R12 pmcw_pam=%R13 pmcw_pom=%R14 pmcw_chpid=%H15 cc=%R16", " schid=%x00.%x01.%x02 cc=%d16 ena=%d05 st=%d06 dnv=%d07 dev=%x08 lpm=0x%x09 pnom=0x%x10 lpum=0x%x11 pim=0x%x12 pam=0x%x13 pom=0x%x14 chpids=%X15", NULL};
static const struct text_known_field fields_688[] = {FIELD("cssid", U8, 'H', NULL), FIELD("ssid", U8, 'H', NULL), FIELD("schno", U16, 'H', NULL), FIELD("orb", ANY, '?', NULL), FIELD("cc", S32, 'R', NULL)};
static const char *const forms_695[] = {"=cssid=%H00 ssid=%H01 schno=%H02 orb=%w03 cc=%R04", " schid=%x00.%x01.%x02 cc=%d04", NULL};
static const struct text_known_field fields_689[] = {FIELD("crw", U32, 'R', NULL), FIELD("cc", S32, 'R', NULL), FIELD("slct", U8, 'R', NULL), FIELD("oflw", U8, 'R', NULL), FIELD("chn", U8, 'R', NULL), FIELD("rsc", U8, 'R', NULL), FIELD("anc", U8, 'R', NULL), FIELD("erc", U8, 'R', NULL), FIELD("rsid", U16, 'R', NULL)};
static const char *const forms_696[] = {"=crw=%R00 cc=%R01 slct=%R02 oflw=%R03 chn=%R04 rsc=%R05 anc=%R06 erc=%R07 rsid=%R08", " cc=%d01 slct=%d02 oflw=%d03 chn=%d04 rsc=%d05 anc=%d06 erc=0x%x07 rsid=0x%x08", NULL};
static const struct text_known_field fields_690[] = {FIELD("cc", S32, 'R', NULL), FIELD("tpi_info", ANY, '?', NULL), FIELD("cssid", U8, 'H', NULL), FIELD("ssid", U8, 'H', NULL), FIELD("schno", U16, 'H', NULL), FIELD("adapter_IO", U8, 'R', NULL), FIELD("isc", U8, 'R', NULL), FIELD("type", U8, 'R', NULL)};
static const char *const forms_697[] = {"=cc=%R00 tpi_info=%w01 cssid=%H02 ssid=%H03 schno=%H04 adapter_IO=%R05 isc=%R06 type=%R07", " schid=%x02.%x03.%x04 cc=%d00 a=%d05 isc=%d06 type=%d07", NULL};
static const struct text_known_field fields_691[] = {FIELD("cssid", U8, 'H', NULL), FIELD("ssid", U8, 'H', NULL), FIELD("schno", U16, 'H', NULL), FIELD("irb", ANY, '?', NULL), FIELD("scsw_dcc", U8, 'R', NULL), FIELD("scsw_pno", U8, 'R', NULL), FIELD("scsw_fctl", U8, 'R', NULL), FIELD("scsw_actl", U8, 'R', NULL), FIELD("scsw_stctl", U8, 'R', NULL), FIELD("scsw_dstat", U8, 'R', NULL), FIELD("scsw_cstat", U8, 'R', NULL), FIELD("cc", S32, 'R', NULL)};
static const char *const forms_698[] = {"=cssid=%H00 ssid=%H01 schno=%H02 irb=%w03 scsw_dcc=%R04 scsw_pno=%R05 scsw_fctl=%R06 scsw_actl=%R07 scsw_stctl=%R08 scsw_dstat=%R09 scsw_cstat=%R10 cc=%R11", " schid=%x00.%x01.%x02 cc=%d11 dcc=%d04 pno=%d05 fctl=0x%x06 actl=0x%x07 stctl=0x%x08 dstat=0x%x09 cstat=0x%x10", NULL};
static const struct text_known_field fields_692[] = {FIELD("nr", U16, 'R', NULL)};
static const char *const forms_699[] = {" nr=0x%x00", "=nr=%R00", NULL};
static const struct text_known_field fields_693[] = {FIELD("start", U64, 'n', NULL), FIELD("duration", U64, 'R', NULL), FIELD("interference", U64, 'R', NULL)};
static const char *const forms_700[] = {" start %n00 duration %D01 ns interference %D02", "=start=%R00 duration=%R01 interference=%R02", NULL};
static const struct text_known_field fields_694[] = {FIELD("dev", U32, 'v', NULL), FIELD("ino", U64, 'R', NULL), FIELD("state", U64, 'w', NULL), FIELD("mode", U16, 'O', NULL), FIELD("dirtied_when", U64, 'R', NULL)};
static const char *const forms_701[] = {"=dev=%R00 ino=%R01 state=%R02 mode=%O03 dirtied_when=%R04", "=ino=%R01 state=%R02 dirtied_when=%R04 dev=%R00 mode=%O03", " dev %v00 ino %D01 dirtied %D04 state %w02 mode 0%o03", NULL};
static const struct text_known_field fields_695[] = {FIELD("node", U32, 'R', NULL), FIELD("nr_cpus", U32, 'R', NULL), FIELD("nr_tasks", U32, 'R', NULL), FIELD("nr_balanced", U32, 'R', NULL), FIELD("before_min", U32, 'R', NULL), FIELD("before_max", U32, 'R', NULL), FIELD("after_min", U32, 'R', NULL), FIELD("after_max", U32, 'R', NULL)};
static const char *const forms_702[] = {"=node=%R00 nr_cpus=%R01 nr_tasks=%R02 nr_balanced=%R03 before_min=%R04 before_max=%R05 after_min=%R06 after_max=%R07", " node %d00: nr_cpus=%d01 nr_tasks=%d02 nr_balanced=%d03 min=%d04->%d06 max=%d05->%d07", NULL};
static const struct text_known_field fields_696[] = {FIELD("line", TEXT, 's', NULL)};
static const char *const forms_703[] = {"=line=%s00", " %s00", NULL};
static const struct text_known_field fields_697[] = {FIELD("name", TEXT, 's', NULL), FIELD("delta", S64, 'R', NULL)};
static const char *const forms_704[] = {" name %s00 delta %D01", "=name=%s00 delta=%R01", NULL};
static const struct text_known_field fields_698[] = {FIELD("comm", TEXT, 's', NULL), FIELD("pid", S32, 'R', NULL)};
static const char *const forms_705[] = {" comm=%s00 pid=%d01", "=comm=%s00 pid=%R01", NULL};
static const struct text_known_field fields_699[] = {FIELD("work", ADDRESS, 'p', NULL), FIELD("function", ADDRESS, 'S', NULL)};
static const char *const forms_706[] = {" work struct %p00: function %S01", "=work=%R00 function=%S01", NULL};
static const struct text_known_field fields_700[] = {FIELD("work", ADDRESS, 'p', NULL), FIELD("function", ADDRESS, 'S', NULL), FIELD("worker", ADDRESS, 'p', NULL)};
static const char *const forms_707[] = {" work struct=%p00 function=%S01 worker=%p02", "=work=%R00 function=%S01 worker=%R02", NULL};
static const struct text_known_field fields_701[] = {FIELD("comm", TEXT, 's', NULL), FIELD("pid", S32, 'R', NULL), FIELD("prio", S32, 'R', NULL), FIELD("orig_cpu", S32, 'R', NULL), FIELD("dest_cpu", S32, 'R', NULL)};
static const char *const forms_708[] = {" comm=%s00 pid=%d01 prio=%d02 orig_cpu=%d03 dest_cpu=%d04", "=comm=%s00 pid=%R01 prio=%R02 orig_cpu=%R03 dest_cpu=%R04", NULL};
static const struct text_known_field fields_702[] = {FIELD("pid", S32, 'R', NULL), FIELD("tgid", S32, 'R', NULL), FIELD("ngid", S32, 'R', NULL), FIELD("src_cpu", S32, 'R', NULL), FIELD("src_nid", S32, 'R', NULL), FIELD("dst_cpu", S32, 'R', NULL), FIELD("dst_nid", S32, 'R', NULL)};
static const char *const forms_709[] = {" pid=%d00 tgid=%d01 ngid=%d02 src_cpu=%d03 src_nid=%d04 dst_cpu=%d05 dst_nid=%d06", "=pid=%R00 tgid=%R01 ngid=%R02 src_cpu=%R03 src_nid=%R04 dst_cpu=%R05 dst_nid=%R06", NULL};
static const struct text_known_field fields_703[] = {FIELD("comm", TEXT, 's', NULL), FIELD("pid", S32, 'R', NULL), FIELD("oldprio", S32, 'R', NULL), FIELD("newprio", S32, 'R', NULL)};
static const char *const forms_710[] = {" comm=%s00 pid=%d01 oldprio=%d02 newprio=%d03", "=comm=%s00 pid=%R01 oldprio=%R02 newprio=%R03", NULL};
static const struct text_known_field fields_704[] = {FIELD("interp", TEXT, 's', NULL), FIELD("filename", TEXT, 's', NULL), FIELD("pid", S32, 'R', NULL), FIELD("comm", TEXT, 's', NULL)};
static const char *const forms_711[] = {" interp=%s00 filename=%s01 pid=%d02 comm=%s03", "=interp=%s00 filename=%s01 pid=%R02 comm=%s03", NULL};
static const struct text_known_field fields_705[] = {FIELD("filename", TEXT, 's', NULL), FIELD("pid", S32, 'R', NULL), FIELD("old_pid", S32, 'R', NULL)};
static const char *const forms_712[] = {" filename=%s00 pid=%d01 old_pid=%d02", "=filename=%s00 pid=%R01 old_pid=%R02", NULL};
static const struct text_known_field fields_706[] = {FIELD("comm", TEXT, 's', NULL), FIELD("pid", S32, 'R', NULL), FIELD("prio", S32, 'R', NULL), FIELD("group_dead", BOOL, 'c', labels_3)};
static const char *const forms_713[] = {" comm=%s00 pid=%d01 prio=%d02 group_dead=%c03", "=comm=%s00 pid=%R01 prio=%R02 group_dead=%R03", " comm=%s00 pid=%d01 prio=%d02", "=comm=%s00 pid=%R01 prio=%R02", NULL};
static const struct text_known_field fields_707[] = {FIELD("parent_comm", TEXT, 's', NULL), FIELD("parent_pid", S32, 'R', NULL), FIELD("child_comm", TEXT, 's', NULL), FIELD("child_pid", S32, 'R', NULL)};
static const char *const forms_714[] = {"=parent_comm=%s00 parent_pid=%R01 child_comm=%s02 child_pid=%R03", " comm=%s00 pid=%d01 child_comm=%s02 child_pid=%d03", NULL};
static const struct text_known_field fields_708[] = {FIELD("comm", TEXT, 's', NULL), FIELD("pid", S32, 'R', NULL), FIELD("prio", S32, 'R', NULL)};
static const char *const forms_715[] = {" comm=%s00 pid=%d01 prio=%d02", "=comm=%s00 pid=%R01 prio=%R02", NULL};
static const struct text_known_field fields_709[] = {FIELD("comm", TEXT, 's', NULL), FIELD("pid", S32, 'R', NULL), FIELD("tgid", S32, 'R', NULL), FIELD("ngid", S32, 'R', NULL), FIELD("mem_allowed", ANY, '?', NULL), FIELD("mem_nodes_allowed", ANY, '?', NULL)};
static const char *const forms_716[] = {" comm=%s00 pid=%d01 tgid=%d02 ngid=%d03 mem_nodes_allowed=%?05", "=comm=%s00 pid=%R01 tgid=%R02 ngid=%R03 mem_allowed=%w04", NULL};
static const struct ks_label labels_114[] = {VALUE(0x6, "seq_completed"), VALUE(0x5, "ignore_pid_inactive"), VALUE(0x4, "pid_inactive"), VALUE(0x3, "scan_delay"), VALUE(0x2, "inaccessible"), VALUE(0x1, "shared_ro"), VALUE(0x0, "unsuitable"), {0}};
static const struct text_known_field fields_710[] = {FIELD("numa_scan_offset", U64, 'H', NULL), FIELD("vm_start", U64, 'H', NULL), FIELD("vm_end", U64, 'H', NULL), FIELD("reason", U32, 'l', labels_114)};
static const char *const forms_717[] = {" numa_scan_offset=%X00 vm_start=%X01 vm_end=%X02 reason=%l03", "=numa_scan_offset=%H00 vm_start=%H01 vm_end=%H02 reason=%R03", NULL};
static const struct text_known_field fields_711[] = {FIELD("comm", TEXT, 's', NULL), FIELD("pid", S32, 'R', NULL), FIELD("delay", U64, 'R', NULL)};
static const char *const forms_718[] = {" comm=%s00 pid=%d01 delay=%D02 [ns]", "=comm=%s00 pid=%R01 delay=%R02", NULL};
static const struct text_known_field fields_712[] = {FIELD("comm", TEXT, 's', NULL), FIELD("pid", S32, 'R', NULL), FIELD("runtime", U64, 'R', NULL), FIELD("vruntime", U64, 'R', NULL)};
static const char *const forms_719[] = {" comm=%s00 pid=%d01 runtime=%D02 [ns] vruntime=%D03 [ns]", "=comm=%s00 pid=%R01 runtime=%R02 vruntime=%R03", " comm=%s00 pid=%d01 runtime=%D02 [ns]", "=comm=%s00 pid=%R01 runtime=%R02", NULL};
static const struct text_known_field fields_713[] = {FIELD("src_pid", S32, 'R', NULL), FIELD("src_tgid", S32, 'R', NULL), FIELD("src_ngid", S32, 'R', NULL), FIELD("src_cpu", S32, 'R', NULL), FIELD("src_nid", S32, 'R', NULL), FIELD("dst_pid", S32, 'R', NULL), FIELD("dst_tgid", S32, 'R', NULL), FIELD("dst_ngid", S32, 'R', NULL), FIELD("dst_cpu", S32, 'R', NULL), FIELD("dst_nid", S32, 'R', NULL)};
static const char *const forms_720[] = {" src_pid=%d00 src_tgid=%d01 src_ngid=%d02 src_cpu=%d03 src_nid=%d04 dst_pid=%d05 dst_tgid=%d06 dst_ngid=%d07 dst_cpu=%d08 dst_nid=%d09", "=src_pid=%R00 src_tgid=%R01 src_ngid=%R02 src_cpu=%R03 src_nid=%R04 dst_pid=%R05 dst_tgid=%R06 dst_ngid=%R07 dst_cpu=%R08 dst_nid=%R09", NULL};
static const struct text_known_field fields_714[] = {FIELD("prev_comm", TEXT, 's', NULL), FIELD("prev_pid", S32, 'R', NULL), FIELD("prev_prio", S32, 'R', NULL), FIELD("prev_state", S64, 't', NULL), FIELD("next_comm", TEXT, 's', NULL), FIELD("next_pid", S32, 'R', NULL), FIELD("next_prio", S32, 'R', NULL)};
static const char *const forms_721[] = {" prev_comm=%s00 prev_pid=%d01 prev_prio=%d02 prev_state=%t03 ==> next_comm=%s04 next_pid=%d05 next_prio=%d06", "=prev_comm=%s00 prev_pid=%R01 prev_prio=%R02 prev_state=%t03 next_comm=%s04 next_pid=%R05 next_prio=%R06", " task %s00:%d01 [%d02] (%b03) ==> %s04:%d05 [%d06]", " %s00:%d01 [%d02] %b03 ==> %s04:%d05 [%d06]", NULL};
static const struct text_known_field fields_715[] = {FIELD("cpu", S32, 'R', NULL)};
static const char *const forms_722[] = {" cpu=%d00", "=cpu=%R00", NULL};
static const struct text_known_field fields_716[] = {FIELD("comm", TEXT, 's', NULL), FIELD("pid", S32, 'R', NULL), FIELD("prio", S32, 'R', NULL), FIELD("success", S32, 'R', NULL), FIELD("target_cpu", S32, 'R', NULL)};
static const char *const forms_723[] = {" comm=%s00 pid=%d01 prio=%d02 success=%d03 target_cpu=%d04", "=comm=%s00 pid=%R01 prio=%R02 success=%R03 target_cpu=%R04", " %s00:%d01 [%d02]<CANT FIND FIELD success> CPU:%d04", " comm=%s00 pid=%d01 prio=%d02 target_cpu=%d04", "=comm=%s00 pid=%R01 prio=%R02 target_cpu=%R04", " task %s00:%d01 [%d02] success=%d03 [%d04]", " %s00:%d01 [%d02] success=%d03 CPU:%d04", " %s00:%d01 [%d02] CPU:%d04", NULL};
static const struct text_known_field fields_717[] = {FIELD("requested", U32, 'R', NULL), FIELD("denied", U32, 'R', NULL), FIELD("audited", U32, 'R', NULL), FIELD("result", S32, 'R', NULL), FIELD("scontext", TEXT, 's', NULL), FIELD("tcontext", TEXT, 's', NULL), FIELD("tclass", TEXT, 's', NULL)};
static const char *const forms_724[] = {" requested=0x%x00 denied=0x%x01 audited=0x%x02 result=%d03 scontext=%s04 tcontext=%s05 tclass=%s06", "=requested=%R00 denied=%R01 audited=%R02 result=%R03 scontext=%s04 tcontext=%s05 tclass=%s06", NULL};
static const struct text_known_field fields_718[] = {FIELD("sig", S32, 'R', NULL), FIELD("errno", S32, 'R', NULL), FIELD("code", S32, 'R', NULL), FIELD("sa_handler", U64, 'H', NULL), FIELD("sa_flags", U64, 'H', NULL)};
static const char *const forms_725[] = {" sig=%d00 errno=%d01 code=%d02 sa_handler=%X03 sa_flags=%X04", "=sig=%R00 errno=%R01 code=%R02 sa_handler=%H03 sa_flags=%H04", NULL};
static const struct text_known_field fields_719[] = {FIELD("sig", S32, 'R', NULL), FIELD("errno", S32, 'R', NULL), FIELD("code", S32, 'R', NULL), FIELD("comm", TEXT, 's', NULL), FIELD("pid", S32, 'R', NULL), FIELD("group", S32, 'R', NULL), FIELD("result", S32, 'R', NULL)};
static const char *const forms_726[] = {"=sig=%R00 errno=%R01 code=%R02 comm=%s03 pid=%R04 group=%R05 result=%R06", " sig=%d00 errno=%d01 code=%d02 comm=%s03 pid=%d04 grp=%d05 res=%d06", NULL};
static const struct text_known_field fields_720[] = {FIELD("skaddr", ADDRESS, 'R', NULL), FIELD("family", U16, 'R', NULL), FIELD("protocol", U16, 'R', NULL), FIELD("ip", U64, 'S', NULL)};
static const char *const forms_727[] = {"=skaddr=%R00 family=%R01 protocol=%R02 ip=%S03", " family=%d01 protocol=%d02 func=%S03", NULL};
static const struct text_known_field fields_721[] = {FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("len", S32, 'R', NULL)};
static const char *const forms_728[] = {" skbaddr=%p00 len=%d01", "=skbaddr=%R00 len=%R01", NULL};
static const struct ks_label labels_115[] = {VALUE(0x8, "I2C_BLOCK_DATA"), VALUE(0x7, "BLOCK_PROC_CALL"), VALUE(0x6, "I2C_BLOCK_BROKEN"), VALUE(0x5, "BLOCK_DATA"), VALUE(0x4, "PROC_CALL"), VALUE(0x3, "WORD_DATA"), VALUE(0x2, "BYTE_DATA"), VALUE(0x1, "BYTE"), VALUE(0x0, "QUICK"), {0}};
static const struct text_known_field fields_722[] = {FIELD("adapter_nr", S32, 'R', NULL), FIELD("flags", U16, 'H', NULL), FIELD("addr", U16, 'H', NULL), FIELD("command", U8, 'H', NULL), FIELD("protocol", U32, 'l', labels_115), FIELD("buf", ANY, '?', NULL)};
static const char *const forms_729[] = {"=adapter_nr=%R00 flags=%H01 addr=%H02 command=%H03 protocol=%R04 buf=%w05", " i2c-%d00 a=%x02 f=%x01 c=%x03 %l04", NULL};
static const struct text_known_field fields_723[] = {FIELD("adapter_nr", S32, 'R', NULL), FIELD("addr", U16, 'H', NULL), FIELD("flags", U16, 'H', NULL), FIELD("command", U8, 'H', NULL), FIELD("len", U8, 'R', NULL), FIELD("protocol", U32, 'l', labels_115), FIELD("buf", ANY, 'w', NULL)};
static const char *const forms_730[] = {"=adapter_nr=%R00 addr=%H01 flags=%H02 command=%H03 len=%R04 protocol=%R05 buf=%w06", " i2c-%d00 a=%x01 f=%x02 c=%x03 %l05 l=%d04 [%w06]", NULL};
static const struct text_known_field fields_724[] = {FIELD("adapter_nr", S32, 'R', NULL), FIELD("addr", U16, 'H', NULL), FIELD("flags", U16, 'H', NULL), FIELD("read_write", U8, 'w', NULL), FIELD("command", U8, 'H', NULL), FIELD("res", S16, 'R', NULL), FIELD("protocol", U32, 'l', labels_115)};
static const char *const forms_731[] = {"=adapter_nr=%R00 addr=%H01 flags=%H02 read_write=%R03 command=%H04 res=%R05 protocol=%R06", " i2c-%d00 a=%x01 f=%x02 c=%x04 %l06 %w03 res=%d05", NULL};
static const struct ks_label labels_116[] = {VALUE(0x1, "SK_MEM_RECV"), VALUE(0x0, "SK_MEM_SEND"), {0}};
static const struct text_known_field fields_725[] = {FIELD("name", TEXT, 's', NULL), FIELD("sysctl_mem", ANY, 'w', NULL), FIELD("allocated", S64, 'R', NULL), FIELD("sysctl_rmem", S32, 'R', NULL), FIELD("rmem_alloc", S32, 'R', NULL), FIELD("sysctl_wmem", S32, 'R', NULL), FIELD("wmem_alloc", S32, 'R', NULL), FIELD("wmem_queued", S32, 'R', NULL), FIELD("kind", S32, 'l', labels_116)};
static const char *const forms_732[] = {" proto:%s00 sysctl_mem=%w01 allocated=%D02 sysctl_rmem=%d03 rmem_alloc=%d04 sysctl_wmem=%d05 wmem_alloc=%d06 wmem_queued=%d07 kind=%l08", "=name=%s00 sysctl_mem=%w01 allocated=%R02 sysctl_rmem=%R03 rmem_alloc=%R04 sysctl_wmem=%R05 wmem_alloc=%R06 wmem_queued=%R07 kind=%R08", NULL};
static const struct text_known_field fields_726[] = {FIELD("rmem_alloc", S32, 'R', NULL), FIELD("truesize", U32, 'R', NULL), FIELD("sk_rcvbuf", S32, 'R', NULL)};
static const char *const forms_733[] = {" rmem_alloc=%d00 truesize=%d01 sk_rcvbuf=%d02", "=rmem_alloc=%R00 truesize=%R01 sk_rcvbuf=%R02", NULL};
static const struct text_known_field fields_727[] = {FIELD("sk", ADDRESS, 'p', NULL), FIELD("family", U16, 'l', labels_55), FIELD("protocol", U16, 'l', labels_56), FIELD("ret", S32, 'R', NULL), FIELD("flags", S32, 'R', NULL)};
static const char *const forms_734[] = {" sk address = %p00, family = %l01 protocol = %l02, length = %d--, error = %d--, flags = 0x%x04", "=sk=%R00 family=%R01 protocol=%R02 ret=%R03 flags=%R04", NULL};
static const struct ks_label labels_117[] = {VALUE(0x9, "RCU"), VALUE(0x8, "HRTIMER"), VALUE(0x7, "SCHED"), VALUE(0x6, "TASKLET"), VALUE(0x5, "IRQ_POLL"), VALUE(0x4, "BLOCK"), VALUE(0x3, "NET_RX"), VALUE(0x2, "NET_TX"), VALUE(0x1, "TIMER"), VALUE(0x0, "HI"), {0}};
static const struct text_known_field fields_728[] = {FIELD("vec", U32, 'R', labels_117)};
static const char *const forms_735[] = {" vec=%d00 [action=%*--]", "=vec=%R00", NULL};
static const struct text_known_field fields_729[] = {FIELD("start", U64, 'n', NULL), FIELD("duration", U64, 'R', NULL), FIELD("vector", S32, 'R', NULL)};
static const char *const forms_736[] = {"=start=%R00 duration=%R01 vector=%R02", " %*--:%d02 start %n00 duration %D01 ns", NULL};
static const struct text_known_field fields_730[] = {FIELD("bus_num", S32, 'R', NULL)};
static const char *const forms_737[] = {"=bus_num=%R00", " spi%d00", NULL};
static const struct text_known_field fields_731[] = {FIELD("name", TEXT, 's', NULL), FIELD("op", ANY, 'w', NULL), FIELD("data", ANY, 'w', NULL), FIELD("data_len", U32, 'R', NULL), FIELD("max_freq", U32, 'R', NULL), FIELD("cmd_buswidth", U8, 'R', NULL), FIELD("cmd_dtr", BOOL, 'w', NULL), FIELD("addr_buswidth", U8, 'R', NULL), FIELD("addr_dtr", BOOL, 'w', NULL), FIELD("dummy_nbytes", U8, 'R', NULL), FIELD("data_buswidth", U8, 'R', NULL), FIELD("data_dtr", BOOL, 'w', NULL)};
static const char *const forms_738[] = {"=name=%s00 op=%w01 data=%w02 data_len=%R03 max_freq=%R04 cmd_buswidth=%R05 cmd_dtr=%R06 addr_buswidth=%R07 addr_dtr=%R08 dummy_nbytes=%R09 data_buswidth=%R10 data_dtr=%R11", " %s00 %d05%w06-%d07%w08-%d10%w11 @%d04 Hz op=[%w01] len=%d03 tx=[%w02]", NULL};
static const struct text_known_field fields_732[] = {FIELD("name", TEXT, 's', NULL), FIELD("data", ANY, 'w', NULL), FIELD("data_len", U32, 'R', NULL)};
static const char *const forms_739[] = {"=name=%s00 data=%w01 data_len=%R02", " %s00 len=%d02 rx=[%w01]", NULL};
static const struct text_known_field fields_733[] = {FIELD("bus_num", S32, 'R', NULL), FIELD("chip_select", S32, 'R', NULL), FIELD("msg", ADDRESS, 'p', NULL), FIELD("frame", U32, 'R', NULL), FIELD("actual", U32, 'R', NULL)};
static const char *const forms_740[] = {"=bus_num=%R00 chip_select=%R01 msg=%R02 frame=%R03 actual=%R04", " spi%d00.%d01 %p02 len=%d04/%d03", NULL};
static const struct text_known_field fields_734[] = {FIELD("bus_num", S32, 'R', NULL), FIELD("chip_select", S32, 'R', NULL), FIELD("msg", ADDRESS, 'p', NULL)};
static const char *const forms_741[] = {"=bus_num=%R00 chip_select=%R01 msg=%R02", " spi%d00.%d01 %p02", NULL};
static const struct ks_label labels_118[] = {VALUE(0x1, "activate"), VALUE(0x0, "deactivate"), {0}};
static const struct text_known_field fields_735[] = {FIELD("bus_num", S32, 'R', NULL), FIELD("chip_select", S32, 'R', NULL), FIELD("mode", U64, 'w', NULL), FIELD("enable", BOOL, 'c', labels_118)};
static const char *const forms_742[] = {"=bus_num=%R00 chip_select=%R01 mode=%R02 enable=%R03", " spi%d00.%d01 %c03%w02", NULL};
static const struct text_known_field fields_736[] = {FIELD("bus_num", S32, 'R', NULL), FIELD("chip_select", S32, 'R', NULL), FIELD("mode", U64, 'R', NULL), FIELD("bits_per_word", U32, 'R', NULL), FIELD("max_speed_hz", U32, 'R', NULL), FIELD("status", S32, 'R', NULL)};
static const char *const forms_743[] = {"=bus_num=%R00 chip_select=%R01 mode=%R02 bits_per_word=%R03 max_speed_hz=%R04 status=%R05", " spi%d00.%d01 setup mode %D--, %*-- bits/w, %d04 Hz max --> %d05", NULL};
static const struct text_known_field fields_737[] = {FIELD("bus_num", S32, 'R', NULL), FIELD("chip_select", S32, 'R', NULL), FIELD("xfer", ADDRESS, 'p', NULL), FIELD("len", S32, 'R', NULL), FIELD("rx_buf", ANY, 'w', NULL), FIELD("tx_buf", ANY, 'w', NULL)};
static const char *const forms_744[] = {"=bus_num=%R00 chip_select=%R01 xfer=%R02 len=%R03 rx_buf=%w04 tx_buf=%w05", " spi%d00.%d01 %p02 len=%d03 tx=[%w05] rx=[%w04]", NULL};
static const struct ks_label labels_119[] = {VALUE(0x4, "MAPPING_DUMMY"), VALUE(0x3, "MAPPING_DATA_FIN"), VALUE(0x2, "MAPPING_EMPTY"), VALUE(0x1, "MAPPING_INVALID"), VALUE(0x0, "MAPPING_OK"), {0}};
static const struct text_known_field fields_738[] = {FIELD("status", U8, 'l', labels_119), FIELD("skb", ADDRESS, 'p', NULL)};
static const char *const forms_745[] = {" mapping_status=%l00, skb=%p01", "=status=%R00 skb=%R01", NULL};
static const struct ks_label labels_120[] = {VALUE(0x1, "begin"), VALUE(0x0, "end"), {0}};
static const struct text_known_field fields_739[] = {FIELD("action", ADDRESS, 's', NULL), FIELD("val", S32, 'R', NULL), FIELD("start", BOOL, 'c', labels_120)};
static const char *const forms_746[] = {"=action=%?00 val=%R01 start=%R02", " %s00[%d01] %c02", NULL};
static const struct ks_label labels_121[] = {VALUE(0x1, "FORCE"), VALUE(0x0, "NORMAL"), {0}};
static const struct text_known_field fields_740[] = {FIELD("dev_name", TEXT, 's', NULL), FIELD("dma_mask", U64, 'H', NULL), FIELD("dev_addr", U64, 'H', NULL), FIELD("size", U64, 'R', NULL), FIELD("force", BOOL, 'w', labels_121), FIELD("swiotlb_force", U32, 'R', NULL)};
static const char *const forms_747[] = {"=dev_name=%s00 dma_mask=%H01 dev_addr=%H02 size=%R03 swiotlb_force=%R05", "=dev_name=%s00 dma_mask=%H01 dev_addr=%H02 size=%R03 force=%R04", " dev_name: %s00 dma_mask=%X01 dev_addr=%X02 size=%D03 %w04", NULL};
static const struct text_known_field fields_741[] = {FIELD("id", S64, 'R', NULL), FIELD("args", ARGUMENTS, 'a', NULL)};
static const char *const forms_748[] = {"=id=%R00 args=%a01", " NR %D00 %a01", NULL};
static const struct text_known_field fields_742[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("upeer_sockaddr", ADDRESS, 'R', NULL), FIELD("upeer_addrlen", ADDRESS, 'R', NULL)};
static const char *const forms_749[] = {"=__syscall_nr=%R00 fd=%R01 upeer_sockaddr=%R02 upeer_addrlen=%R03", NULL};
static const struct text_known_field fields_743[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("upeer_sockaddr", ADDRESS, 'R', NULL), FIELD("upeer_addrlen", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_750[] = {"=__syscall_nr=%R00 fd=%R01 upeer_sockaddr=%R02 upeer_addrlen=%R03 flags=%R04", NULL};
static const struct text_known_field fields_744[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("mode", U64, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_751[] = {"=__syscall_nr=%R00 filename=%R01 mode=%R02 __filename_val=%s03", "=__syscall_nr=%R00 filename=%R01 mode=%R02", NULL};
static const struct text_known_field fields_745[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("name", ADDRESS, 'R', NULL), FIELD("__name_val", TEXT, 's', NULL)};
static const char *const forms_752[] = {"=__syscall_nr=%R00 name=%R01 __name_val=%s02", "=__syscall_nr=%R00 name=%R01", NULL};
static const struct text_known_field fields_746[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("_type", ADDRESS, 'R', NULL), FIELD("_description", ADDRESS, 'R', NULL), FIELD("_payload", ADDRESS, 'R', NULL), FIELD("plen", U64, 'R', NULL), FIELD("ringid", U64, 'R', NULL), FIELD("___type_val", TEXT, 's', NULL), FIELD("___description_val", TEXT, 's', NULL)};
static const char *const forms_753[] = {"=__syscall_nr=%R00 _type=%R01 _description=%R02 _payload=%R03 plen=%R04 ringid=%R05 ___type_val=%s06 ___description_val=%s07", "=__syscall_nr=%R00 _type=%R01 _description=%R02 _payload=%R03 plen=%R04 ringid=%R05", NULL};
static const struct text_known_field fields_747[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("txc_p", ADDRESS, 'R', NULL)};
static const char *const forms_754[] = {"=__syscall_nr=%R00 txc_p=%R01", NULL};
static const struct text_known_field fields_748[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("seconds", U64, 'R', NULL)};
static const char *const forms_755[] = {"=__syscall_nr=%R00 seconds=%R01", NULL};
static const struct text_known_field fields_749[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("option", U64, 'R', NULL), FIELD("arg2", U64, 'R', NULL)};
static const char *const forms_756[] = {"=__syscall_nr=%R00 option=%R01 arg2=%R02", NULL};
static const struct text_known_field fields_750[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("umyaddr", ADDRESS, 'R', NULL), FIELD("addrlen", U64, 'R', NULL)};
static const char *const forms_757[] = {"=__syscall_nr=%R00 fd=%R01 umyaddr=%R02 addrlen=%R03", NULL};
static const struct text_known_field fields_751[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("cmd", U64, 'R', NULL), FIELD("uattr", ADDRESS, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("uattr_common", ADDRESS, 'R', NULL), FIELD("size_common", U64, 'R', NULL)};
static const char *const forms_758[] = {"=__syscall_nr=%R00 cmd=%R01 uattr=%R02 size=%R03 uattr_common=%R04 size_common=%R05", "=__syscall_nr=%R00 cmd=%R01 uattr=%R02 size=%R03", NULL};
static const struct text_known_field fields_752[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("brk", U64, 'R', NULL)};
static const char *const forms_759[] = {"=__syscall_nr=%R00 brk=%R01", NULL};
static const struct text_known_field fields_753[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("cstat_range", ADDRESS, 'R', NULL), FIELD("cstat", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_760[] = {"=__syscall_nr=%R00 fd=%R01 cstat_range=%R02 cstat=%R03 flags=%R04", NULL};
static const struct text_known_field fields_754[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("header", U64, 'R', NULL), FIELD("dataptr", U64, 'R', NULL)};
static const char *const forms_761[] = {"=__syscall_nr=%R00 header=%R01 dataptr=%R02", NULL};
static const struct text_known_field fields_755[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("header", U64, 'R', NULL), FIELD("data", U64, 'R', NULL)};
static const char *const forms_762[] = {"=__syscall_nr=%R00 header=%R01 data=%R02", NULL};
static const struct text_known_field fields_756[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_763[] = {"=__syscall_nr=%R00 filename=%R01 __filename_val=%s02", "=__syscall_nr=%R00 filename=%R01", NULL};
static const struct text_known_field fields_757[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("user", U64, 'R', NULL), FIELD("group", U64, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_764[] = {"=__syscall_nr=%R00 filename=%R01 user=%R02 group=%R03 __filename_val=%s04", "=__syscall_nr=%R00 filename=%R01 user=%R02 group=%R03", NULL};
static const struct text_known_field fields_758[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("which_clock", U64, 'R', NULL), FIELD("utx", ADDRESS, 'R', NULL)};
static const char *const forms_765[] = {"=__syscall_nr=%R00 which_clock=%R01 utx=%R02", NULL};
static const struct text_known_field fields_759[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("which_clock", U64, 'R', NULL), FIELD("tp", ADDRESS, 'R', NULL)};
static const char *const forms_766[] = {"=__syscall_nr=%R00 which_clock=%R01 tp=%R02", NULL};
static const struct text_known_field fields_760[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("which_clock", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("rqtp", ADDRESS, 'R', NULL), FIELD("rmtp", ADDRESS, 'R', NULL)};
static const char *const forms_767[] = {"=__syscall_nr=%R00 which_clock=%R01 flags=%R02 rqtp=%R03 rmtp=%R04", NULL};
static const struct text_known_field fields_761[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("clone_flags", U64, 'R', NULL), FIELD("newsp", U64, 'R', NULL), FIELD("parent_tidptr", ADDRESS, 'R', NULL), FIELD("child_tidptr", ADDRESS, 'R', NULL), FIELD("tls", U64, 'R', NULL)};
static const char *const forms_768[] = {"=__syscall_nr=%R00 clone_flags=%R01 newsp=%R02 parent_tidptr=%R03 child_tidptr=%R04 tls=%R05", "=__syscall_nr=%R00 newsp=%R02 clone_flags=%R01 parent_tidptr=%R03 child_tidptr=%R04 tls=%R05", NULL};
static const struct text_known_field fields_762[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("uargs", ADDRESS, 'R', NULL), FIELD("size", U64, 'R', NULL)};
static const char *const forms_769[] = {"=__syscall_nr=%R00 uargs=%R01 size=%R02", NULL};
static const struct text_known_field fields_763[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL)};
static const char *const forms_770[] = {"=__syscall_nr=%R00 fd=%R01", NULL};
static const struct text_known_field fields_764[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("max_fd", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_771[] = {"=__syscall_nr=%R00 fd=%R01 max_fd=%R02 flags=%R03", NULL};
static const struct text_known_field fields_765[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("uservaddr", ADDRESS, 'R', NULL), FIELD("addrlen", U64, 'R', NULL)};
static const char *const forms_772[] = {"=__syscall_nr=%R00 fd=%R01 uservaddr=%R02 addrlen=%R03", NULL};
static const struct text_known_field fields_766[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd_in", U64, 'R', NULL), FIELD("off_in", ADDRESS, 'R', NULL), FIELD("fd_out", U64, 'R', NULL), FIELD("off_out", ADDRESS, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_773[] = {"=__syscall_nr=%R00 fd_in=%R01 off_in=%R02 fd_out=%R03 off_out=%R04 len=%R05 flags=%R06", NULL};
static const struct text_known_field fields_767[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("mode", U64, 'R', NULL), FIELD("__pathname_val", TEXT, 's', NULL)};
static const char *const forms_774[] = {"=__syscall_nr=%R00 pathname=%R01 mode=%R02 __pathname_val=%s03", "=__syscall_nr=%R00 pathname=%R01 mode=%R02", NULL};
static const struct text_known_field fields_768[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("name_user", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("__name_user_val", TEXT, 's', NULL)};
static const char *const forms_775[] = {"=__syscall_nr=%R00 name_user=%R01 flags=%R02 __name_user_val=%s03", "=__syscall_nr=%R00 name_user=%R01 flags=%R02", NULL};
static const struct text_known_field fields_769[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fildes", U64, 'R', NULL)};
static const char *const forms_776[] = {"=__syscall_nr=%R00 fildes=%R01", NULL};
static const struct text_known_field fields_770[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("oldfd", U64, 'R', NULL), FIELD("newfd", U64, 'R', NULL)};
static const char *const forms_777[] = {"=__syscall_nr=%R00 oldfd=%R01 newfd=%R02", NULL};
static const struct text_known_field fields_771[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("oldfd", U64, 'R', NULL), FIELD("newfd", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_778[] = {"=__syscall_nr=%R00 oldfd=%R01 newfd=%R02 flags=%R03", NULL};
static const struct text_known_field fields_772[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("size", U64, 'R', NULL)};
static const char *const forms_779[] = {"=__syscall_nr=%R00 size=%R01", NULL};
static const struct text_known_field fields_773[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_780[] = {"=__syscall_nr=%R00 flags=%R01", NULL};
static const struct text_known_field fields_774[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("epfd", U64, 'R', NULL), FIELD("op", U64, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("event", ADDRESS, 'R', NULL)};
static const char *const forms_781[] = {"=__syscall_nr=%R00 epfd=%R01 op=%R02 fd=%R03 event=%R04", NULL};
static const struct text_known_field fields_775[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("epfd", U64, 'R', NULL), FIELD("events", ADDRESS, 'R', NULL), FIELD("maxevents", U64, 'R', NULL), FIELD("timeout", U64, 'R', NULL), FIELD("sigmask", ADDRESS, 'R', NULL), FIELD("sigsetsize", U64, 'R', NULL)};
static const char *const forms_782[] = {"=__syscall_nr=%R00 epfd=%R01 events=%R02 maxevents=%R03 timeout=%R04 sigmask=%R05 sigsetsize=%R06", NULL};
static const struct text_known_field fields_776[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("epfd", U64, 'R', NULL), FIELD("events", ADDRESS, 'R', NULL), FIELD("maxevents", U64, 'R', NULL), FIELD("timeout", ADDRESS, 'R', NULL), FIELD("sigmask", ADDRESS, 'R', NULL), FIELD("sigsetsize", U64, 'R', NULL)};
static const struct text_known_field fields_777[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("epfd", U64, 'R', NULL), FIELD("events", ADDRESS, 'R', NULL), FIELD("maxevents", U64, 'R', NULL), FIELD("timeout", U64, 'R', NULL)};
static const char *const forms_783[] = {"=__syscall_nr=%R00 epfd=%R01 events=%R02 maxevents=%R03 timeout=%R04", NULL};
static const struct text_known_field fields_778[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("count", U64, 'R', NULL)};
static const char *const forms_784[] = {"=__syscall_nr=%R00 count=%R01", NULL};
static const struct text_known_field fields_779[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("count", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_785[] = {"=__syscall_nr=%R00 count=%R01 flags=%R02", NULL};
static const struct text_known_field fields_780[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("argv", ADDRESS, 'R', NULL), FIELD("envp", ADDRESS, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_786[] = {"=__syscall_nr=%R00 filename=%R01 argv=%R02 envp=%R03 __filename_val=%s04", "=__syscall_nr=%R00 filename=%R01 argv=%R02 envp=%R03", NULL};
static const struct text_known_field fields_781[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("argv", ADDRESS, 'R', NULL), FIELD("envp", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_787[] = {"=__syscall_nr=%R00 fd=%R01 filename=%R02 argv=%R03 envp=%R04 flags=%R05 __filename_val=%s06", "=__syscall_nr=%R00 fd=%R01 filename=%R02 argv=%R03 envp=%R04 flags=%R05", NULL};
static const struct text_known_field fields_782[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("error_code", U64, 'R', NULL)};
static const char *const forms_788[] = {"=__syscall_nr=%R00 error_code=%R01", NULL};
static const struct text_known_field fields_783[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("mode", U64, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_789[] = {"=__syscall_nr=%R00 dfd=%R01 filename=%R02 mode=%R03 __filename_val=%s04", "=__syscall_nr=%R00 dfd=%R01 filename=%R02 mode=%R03", NULL};
static const struct text_known_field fields_784[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("mode", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_790[] = {"=__syscall_nr=%R00 dfd=%R01 filename=%R02 mode=%R03 flags=%R04 __filename_val=%s05", "=__syscall_nr=%R00 dfd=%R01 filename=%R02 mode=%R03 flags=%R04", NULL};
static const struct text_known_field fields_785[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("offset", U64, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("advice", U64, 'R', NULL)};
static const char *const forms_791[] = {"=__syscall_nr=%R00 fd=%R01 offset=%R02 len=%R03 advice=%R04", NULL};
static const struct text_known_field fields_786[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("mode", U64, 'R', NULL), FIELD("offset", U64, 'R', NULL), FIELD("len", U64, 'R', NULL)};
static const char *const forms_792[] = {"=__syscall_nr=%R00 fd=%R01 mode=%R02 offset=%R03 len=%R04", NULL};
static const struct text_known_field fields_787[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("event_f_flags", U64, 'R', NULL)};
static const char *const forms_793[] = {"=__syscall_nr=%R00 flags=%R01 event_f_flags=%R02", NULL};
static const struct text_known_field fields_788[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fanotify_fd", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("mask", U64, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("__pathname_val", TEXT, 's', NULL)};
static const char *const forms_794[] = {"=__syscall_nr=%R00 fanotify_fd=%R01 flags=%R02 mask=%R03 dfd=%R04 pathname=%R05 __pathname_val=%s06", "=__syscall_nr=%R00 fanotify_fd=%R01 flags=%R02 mask=%R03 dfd=%R04 pathname=%R05", NULL};
static const struct text_known_field fields_789[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("mode", U64, 'R', NULL)};
static const char *const forms_795[] = {"=__syscall_nr=%R00 fd=%R01 mode=%R02", NULL};
static const struct text_known_field fields_790[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("user", U64, 'R', NULL), FIELD("group", U64, 'R', NULL)};
static const char *const forms_796[] = {"=__syscall_nr=%R00 fd=%R01 user=%R02 group=%R03", NULL};
static const struct text_known_field fields_791[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("user", U64, 'R', NULL), FIELD("group", U64, 'R', NULL), FIELD("flag", U64, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_797[] = {"=__syscall_nr=%R00 dfd=%R01 filename=%R02 user=%R03 group=%R04 flag=%R05 __filename_val=%s06", "=__syscall_nr=%R00 dfd=%R01 filename=%R02 user=%R03 group=%R04 flag=%R05", NULL};
static const struct text_known_field fields_792[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("cmd", U64, 'R', NULL), FIELD("arg", U64, 'R', NULL)};
static const char *const forms_798[] = {"=__syscall_nr=%R00 fd=%R01 cmd=%R02 arg=%R03", NULL};
static const struct text_known_field fields_793[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("name", ADDRESS, 'R', NULL), FIELD("value", ADDRESS, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("__name_val", TEXT, 's', NULL)};
static const char *const forms_799[] = {"=__syscall_nr=%R00 fd=%R01 name=%R02 value=%R03 size=%R04 __name_val=%s05", "=__syscall_nr=%R00 fd=%R01 name=%R02 value=%R03 size=%R04", NULL};
static const struct text_known_field fields_794[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("ufattr", ADDRESS, 'R', NULL), FIELD("usize", U64, 'R', NULL), FIELD("at_flags", U64, 'R', NULL)};
static const char *const forms_800[] = {"=__syscall_nr=%R00 dfd=%R01 filename=%R02 ufattr=%R03 usize=%R04 at_flags=%R05", NULL};
static const struct text_known_field fields_795[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("uargs", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("__uargs_val", TEXT, 's', NULL)};
static const char *const forms_801[] = {"=__syscall_nr=%R00 fd=%R01 uargs=%R02 flags=%R03 __uargs_val=%s04", "=__syscall_nr=%R00 fd=%R01 uargs=%R02 flags=%R03", NULL};
static const struct text_known_field fields_796[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("list", ADDRESS, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("__list_val", TEXT, 's', NULL)};
static const char *const forms_802[] = {"=__syscall_nr=%R00 fd=%R01 list=%R02 size=%R03 __list_val=%s04", "=__syscall_nr=%R00 fd=%R01 list=%R02 size=%R03", NULL};
static const struct text_known_field fields_797[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("cmd", U64, 'R', NULL)};
static const char *const forms_803[] = {"=__syscall_nr=%R00 fd=%R01 cmd=%R02", NULL};
static const struct text_known_field fields_798[] = {FIELD("__syscall_nr", S32, 'R', NULL)};
static const char *const forms_804[] = {"=__syscall_nr=%R00", NULL};
static const struct text_known_field fields_799[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("name", ADDRESS, 'R', NULL), FIELD("__name_val", TEXT, 's', NULL)};
static const char *const forms_805[] = {"=__syscall_nr=%R00 fd=%R01 name=%R02 __name_val=%s03", "=__syscall_nr=%R00 fd=%R01 name=%R02", NULL};
static const struct text_known_field fields_800[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("cmd", U64, 'R', NULL), FIELD("_key", ADDRESS, 'R', NULL), FIELD("_value", ADDRESS, 'R', NULL), FIELD("aux", U64, 'R', NULL), FIELD("___key_val", TEXT, 's', NULL)};
static const char *const forms_806[] = {"=__syscall_nr=%R00 fd=%R01 cmd=%R02 _key=%R03 _value=%R04 aux=%R05 ___key_val=%s06", "=__syscall_nr=%R00 fd=%R01 cmd=%R02 _key=%R03 _value=%R04 aux=%R05", NULL};
static const struct text_known_field fields_801[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("name", ADDRESS, 'R', NULL), FIELD("value", ADDRESS, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("__name_val", TEXT, 's', NULL)};
static const char *const forms_807[] = {"=__syscall_nr=%R00 fd=%R01 name=%R02 value=%R03 size=%R04 flags=%R05 __name_val=%s06", "=__syscall_nr=%R00 fd=%R01 name=%R02 value=%R03 size=%R04 flags=%R05", NULL};
static const struct text_known_field fields_802[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fs_fd", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("attr_flags", U64, 'R', NULL)};
static const char *const forms_808[] = {"=__syscall_nr=%R00 fs_fd=%R01 flags=%R02 attr_flags=%R03", NULL};
static const struct text_known_field fields_803[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("_fs_name", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("___fs_name_val", TEXT, 's', NULL)};
static const char *const forms_809[] = {"=__syscall_nr=%R00 _fs_name=%R01 flags=%R02 ___fs_name_val=%s03", "=__syscall_nr=%R00 _fs_name=%R01 flags=%R02", NULL};
static const struct text_known_field fields_804[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("path", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("__path_val", TEXT, 's', NULL)};
static const char *const forms_810[] = {"=__syscall_nr=%R00 dfd=%R01 path=%R02 flags=%R03 __path_val=%s04", "=__syscall_nr=%R00 dfd=%R01 path=%R02 flags=%R03", NULL};
static const struct text_known_field fields_805[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL)};
static const char *const forms_811[] = {"=__syscall_nr=%R00 fd=%R01 buf=%R02", NULL};
static const struct text_known_field fields_806[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("sz", U64, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL)};
static const char *const forms_812[] = {"=__syscall_nr=%R00 fd=%R01 sz=%R02 buf=%R03", NULL};
static const struct text_known_field fields_807[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("length", U64, 'R', NULL)};
static const char *const forms_813[] = {"=__syscall_nr=%R00 fd=%R01 length=%R02", NULL};
static const struct text_known_field fields_808[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("uaddr", ADDRESS, 'R', NULL), FIELD("op", U64, 'R', NULL), FIELD("val", U64, 'R', NULL), FIELD("utime", ADDRESS, 'R', NULL), FIELD("uaddr2", ADDRESS, 'R', NULL), FIELD("val3", U64, 'R', NULL)};
static const char *const forms_814[] = {"=__syscall_nr=%R00 uaddr=%R01 op=%R02 val=%R03 utime=%R04 uaddr2=%R05 val3=%R06", NULL};
static const struct text_known_field fields_809[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("waiters", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("nr_wake", U64, 'R', NULL), FIELD("nr_requeue", U64, 'R', NULL)};
static const char *const forms_815[] = {"=__syscall_nr=%R00 waiters=%R01 flags=%R02 nr_wake=%R03 nr_requeue=%R04", NULL};
static const struct text_known_field fields_810[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("uaddr", ADDRESS, 'R', NULL), FIELD("val", U64, 'R', NULL), FIELD("mask", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("timeout", ADDRESS, 'R', NULL), FIELD("clockid", U64, 'R', NULL)};
static const char *const forms_816[] = {"=__syscall_nr=%R00 uaddr=%R01 val=%R02 mask=%R03 flags=%R04 timeout=%R05 clockid=%R06", NULL};
static const struct text_known_field fields_811[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("waiters", ADDRESS, 'R', NULL), FIELD("nr_futexes", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("timeout", ADDRESS, 'R', NULL), FIELD("clockid", U64, 'R', NULL)};
static const char *const forms_817[] = {"=__syscall_nr=%R00 waiters=%R01 nr_futexes=%R02 flags=%R03 timeout=%R04 clockid=%R05", NULL};
static const struct text_known_field fields_812[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("uaddr", ADDRESS, 'R', NULL), FIELD("mask", U64, 'R', NULL), FIELD("nr", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_818[] = {"=__syscall_nr=%R00 uaddr=%R01 mask=%R02 nr=%R03 flags=%R04", NULL};
static const struct text_known_field fields_813[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("utimes", ADDRESS, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_819[] = {"=__syscall_nr=%R00 dfd=%R01 filename=%R02 utimes=%R03 __filename_val=%s04", "=__syscall_nr=%R00 dfd=%R01 filename=%R02 utimes=%R03", NULL};
static const struct text_known_field fields_814[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("policy", ADDRESS, 'R', NULL), FIELD("nmask", ADDRESS, 'R', NULL), FIELD("maxnode", U64, 'R', NULL), FIELD("addr", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_820[] = {"=__syscall_nr=%R00 policy=%R01 nmask=%R02 maxnode=%R03 addr=%R04 flags=%R05", NULL};
static const struct text_known_field fields_815[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("head_ptr", ADDRESS, 'R', NULL), FIELD("len_ptr", ADDRESS, 'R', NULL)};
static const char *const forms_821[] = {"=__syscall_nr=%R00 pid=%R01 head_ptr=%R02 len_ptr=%R03", NULL};
static const struct text_known_field fields_816[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("cpup", ADDRESS, 'R', NULL), FIELD("nodep", ADDRESS, 'R', NULL), FIELD("unused", ADDRESS, 'R', NULL)};
static const char *const forms_822[] = {"=__syscall_nr=%R00 cpup=%R01 nodep=%R02 unused=%R03", NULL};
static const struct text_known_field fields_817[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL), FIELD("size", U64, 'R', NULL)};
static const char *const forms_823[] = {"=__syscall_nr=%R00 buf=%R01 size=%R02", NULL};
static const struct text_known_field fields_818[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("dirent", ADDRESS, 'R', NULL), FIELD("count", U64, 'R', NULL)};
static const char *const forms_824[] = {"=__syscall_nr=%R00 fd=%R01 dirent=%R02 count=%R03", NULL};
static const struct text_known_field fields_819[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("gidsetsize", U64, 'R', NULL), FIELD("grouplist", ADDRESS, 'R', NULL)};
static const char *const forms_825[] = {"=__syscall_nr=%R00 gidsetsize=%R01 grouplist=%R02", NULL};
static const struct text_known_field fields_820[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("which", U64, 'R', NULL), FIELD("value", ADDRESS, 'R', NULL)};
static const char *const forms_826[] = {"=__syscall_nr=%R00 which=%R01 value=%R02", NULL};
static const struct text_known_field fields_821[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("usockaddr", ADDRESS, 'R', NULL), FIELD("usockaddr_len", ADDRESS, 'R', NULL)};
static const char *const forms_827[] = {"=__syscall_nr=%R00 fd=%R01 usockaddr=%R02 usockaddr_len=%R03", NULL};
static const struct text_known_field fields_822[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL)};
static const char *const forms_828[] = {"=__syscall_nr=%R00 pid=%R01", NULL};
static const struct text_known_field fields_823[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("which", U64, 'R', NULL), FIELD("who", U64, 'R', NULL)};
static const char *const forms_829[] = {"=__syscall_nr=%R00 which=%R01 who=%R02", NULL};
static const struct text_known_field fields_824[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ubuf", ADDRESS, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_830[] = {"=__syscall_nr=%R00 ubuf=%R01 len=%R02 flags=%R03", NULL};
static const struct text_known_field fields_825[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("rgidp", ADDRESS, 'R', NULL), FIELD("egidp", ADDRESS, 'R', NULL), FIELD("sgidp", ADDRESS, 'R', NULL)};
static const char *const forms_831[] = {"=__syscall_nr=%R00 rgidp=%R01 egidp=%R02 sgidp=%R03", NULL};
static const struct text_known_field fields_826[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ruidp", ADDRESS, 'R', NULL), FIELD("euidp", ADDRESS, 'R', NULL), FIELD("suidp", ADDRESS, 'R', NULL)};
static const char *const forms_832[] = {"=__syscall_nr=%R00 ruidp=%R01 euidp=%R02 suidp=%R03", NULL};
static const struct text_known_field fields_827[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("resource", U64, 'R', NULL), FIELD("rlim", ADDRESS, 'R', NULL)};
static const char *const forms_833[] = {"=__syscall_nr=%R00 resource=%R01 rlim=%R02", NULL};
static const struct text_known_field fields_828[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("who", U64, 'R', NULL), FIELD("ru", ADDRESS, 'R', NULL)};
static const char *const forms_834[] = {"=__syscall_nr=%R00 who=%R01 ru=%R02", NULL};
static const struct text_known_field fields_829[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("level", U64, 'R', NULL), FIELD("optname", U64, 'R', NULL), FIELD("optval", ADDRESS, 'R', NULL), FIELD("optlen", ADDRESS, 'R', NULL)};
static const char *const forms_835[] = {"=__syscall_nr=%R00 fd=%R01 level=%R02 optname=%R03 optval=%R04 optlen=%R05", NULL};
static const struct text_known_field fields_830[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("tv", ADDRESS, 'R', NULL), FIELD("tz", ADDRESS, 'R', NULL)};
static const char *const forms_836[] = {"=__syscall_nr=%R00 tv=%R01 tz=%R02", NULL};
static const struct text_known_field fields_831[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("name", ADDRESS, 'R', NULL), FIELD("value", ADDRESS, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("__pathname_val", TEXT, 's', NULL), FIELD("__name_val", TEXT, 's', NULL)};
static const char *const forms_837[] = {"=__syscall_nr=%R00 pathname=%R01 name=%R02 value=%R03 size=%R04 __pathname_val=%s05 __name_val=%s06", "=__syscall_nr=%R00 pathname=%R01 name=%R02 value=%R03 size=%R04", NULL};
static const struct text_known_field fields_832[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("at_flags", U64, 'R', NULL), FIELD("name", ADDRESS, 'R', NULL), FIELD("uargs", ADDRESS, 'R', NULL), FIELD("usize", U64, 'R', NULL), FIELD("__pathname_val", TEXT, 's', NULL), FIELD("__name_val", TEXT, 's', NULL)};
static const char *const forms_838[] = {"=__syscall_nr=%R00 dfd=%R01 pathname=%R02 at_flags=%R03 name=%R04 uargs=%R05 usize=%R06 __pathname_val=%s07 __name_val=%s08", NULL};
static const struct text_known_field fields_833[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("umod", ADDRESS, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("uargs", ADDRESS, 'R', NULL), FIELD("__uargs_val", TEXT, 's', NULL)};
static const char *const forms_839[] = {"=__syscall_nr=%R00 umod=%R01 len=%R02 uargs=%R03 __uargs_val=%s04", "=__syscall_nr=%R00 umod=%R01 len=%R02 uargs=%R03", NULL};
static const struct text_known_field fields_834[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("mask", U64, 'R', NULL), FIELD("__pathname_val", TEXT, 's', NULL)};
static const char *const forms_840[] = {"=__syscall_nr=%R00 fd=%R01 pathname=%R02 mask=%R03 __pathname_val=%s04", "=__syscall_nr=%R00 fd=%R01 pathname=%R02 mask=%R03", NULL};
static const struct text_known_field fields_835[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("wd", U64, 'R', NULL)};
static const char *const forms_841[] = {"=__syscall_nr=%R00 fd=%R01 wd=%R02", NULL};
static const struct text_known_field fields_836[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ctx_id", U64, 'R', NULL), FIELD("iocb", ADDRESS, 'R', NULL), FIELD("result", ADDRESS, 'R', NULL)};
static const char *const forms_842[] = {"=__syscall_nr=%R00 ctx_id=%R01 iocb=%R02 result=%R03", NULL};
static const struct text_known_field fields_837[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ctx", U64, 'R', NULL)};
static const char *const forms_843[] = {"=__syscall_nr=%R00 ctx=%R01", NULL};
static const struct text_known_field fields_838[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ctx_id", U64, 'R', NULL), FIELD("min_nr", U64, 'R', NULL), FIELD("nr", U64, 'R', NULL), FIELD("events", ADDRESS, 'R', NULL), FIELD("timeout", ADDRESS, 'R', NULL)};
static const char *const forms_844[] = {"=__syscall_nr=%R00 ctx_id=%R01 min_nr=%R02 nr=%R03 events=%R04 timeout=%R05", NULL};
static const struct text_known_field fields_839[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ctx_id", U64, 'R', NULL), FIELD("min_nr", U64, 'R', NULL), FIELD("nr", U64, 'R', NULL), FIELD("events", ADDRESS, 'R', NULL), FIELD("timeout", ADDRESS, 'R', NULL), FIELD("usig", ADDRESS, 'R', NULL)};
static const char *const forms_845[] = {"=__syscall_nr=%R00 ctx_id=%R01 min_nr=%R02 nr=%R03 events=%R04 timeout=%R05 usig=%R06", NULL};
static const struct text_known_field fields_840[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("nr_events", U64, 'R', NULL), FIELD("ctxp", ADDRESS, 'R', NULL)};
static const char *const forms_846[] = {"=__syscall_nr=%R00 nr_events=%R01 ctxp=%R02", NULL};
static const struct text_known_field fields_841[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ctx_id", U64, 'R', NULL), FIELD("nr", U64, 'R', NULL), FIELD("iocbpp", ADDRESS, 'R', NULL)};
static const char *const forms_847[] = {"=__syscall_nr=%R00 ctx_id=%R01 nr=%R02 iocbpp=%R03", NULL};
static const struct text_known_field fields_842[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("to_submit", U64, 'R', NULL), FIELD("min_complete", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("argp", ADDRESS, 'R', NULL), FIELD("argsz", U64, 'R', NULL)};
static const char *const forms_848[] = {"=__syscall_nr=%R00 fd=%R01 to_submit=%R02 min_complete=%R03 flags=%R04 argp=%R05 argsz=%R06", NULL};
static const struct text_known_field fields_843[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("opcode", U64, 'R', NULL), FIELD("arg", ADDRESS, 'R', NULL), FIELD("nr_args", U64, 'R', NULL)};
static const char *const forms_849[] = {"=__syscall_nr=%R00 fd=%R01 opcode=%R02 arg=%R03 nr_args=%R04", NULL};
static const struct text_known_field fields_844[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("entries", U64, 'R', NULL), FIELD("params", ADDRESS, 'R', NULL)};
static const char *const forms_850[] = {"=__syscall_nr=%R00 entries=%R01 params=%R02", NULL};
static const struct text_known_field fields_845[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("from", U64, 'R', NULL), FIELD("num", U64, 'R', NULL), FIELD("turn_on", U64, 'R', NULL)};
static const char *const forms_851[] = {"=__syscall_nr=%R00 from=%R01 num=%R02 turn_on=%R03", NULL};
static const struct text_known_field fields_846[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("level", U64, 'R', NULL)};
static const char *const forms_852[] = {"=__syscall_nr=%R00 level=%R01", NULL};
static const struct text_known_field fields_847[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("which", U64, 'R', NULL), FIELD("who", U64, 'R', NULL), FIELD("ioprio", U64, 'R', NULL)};
static const char *const forms_853[] = {"=__syscall_nr=%R00 which=%R01 who=%R02 ioprio=%R03", NULL};
static const struct text_known_field fields_848[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid1", U64, 'R', NULL), FIELD("pid2", U64, 'R', NULL), FIELD("type", U64, 'R', NULL), FIELD("idx1", U64, 'R', NULL), FIELD("idx2", U64, 'R', NULL)};
static const char *const forms_854[] = {"=__syscall_nr=%R00 pid1=%R01 pid2=%R02 type=%R03 idx1=%R04 idx2=%R05", NULL};
static const struct text_known_field fields_849[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("kernel_fd", U64, 'R', NULL), FIELD("initrd_fd", U64, 'R', NULL), FIELD("cmdline_len", U64, 'R', NULL), FIELD("cmdline_ptr", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("__flags_val", TEXT, 's', NULL)};
static const char *const forms_855[] = {"=__syscall_nr=%R00 kernel_fd=%R01 initrd_fd=%R02 cmdline_len=%R03 cmdline_ptr=%R04 flags=%R05 __flags_val=%s06", "=__syscall_nr=%R00 kernel_fd=%R01 initrd_fd=%R02 cmdline_len=%R03 cmdline_ptr=%R04 flags=%R05", NULL};
static const struct text_known_field fields_850[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("entry", U64, 'R', NULL), FIELD("nr_segments", U64, 'R', NULL), FIELD("segments", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_856[] = {"=__syscall_nr=%R00 entry=%R01 nr_segments=%R02 segments=%R03 flags=%R04", NULL};
static const struct text_known_field fields_851[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("option", U64, 'R', NULL), FIELD("arg2", U64, 'R', NULL), FIELD("arg3", U64, 'R', NULL), FIELD("arg4", U64, 'R', NULL), FIELD("arg5", U64, 'R', NULL)};
static const char *const forms_857[] = {"=__syscall_nr=%R00 option=%R01 arg2=%R02 arg3=%R03 arg4=%R04 arg5=%R05", NULL};
static const struct text_known_field fields_852[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("sig", U64, 'R', NULL)};
static const char *const forms_858[] = {"=__syscall_nr=%R00 pid=%R01 sig=%R02", NULL};
static const struct text_known_field fields_853[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ruleset_fd", U64, 'R', NULL), FIELD("rule_type", U64, 'R', NULL), FIELD("rule_attr", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_859[] = {"=__syscall_nr=%R00 ruleset_fd=%R01 rule_type=%R02 rule_attr=%R03 flags=%R04", NULL};
static const struct text_known_field fields_854[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("attr", ADDRESS, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_860[] = {"=__syscall_nr=%R00 attr=%R01 size=%R02 flags=%R03", NULL};
static const struct text_known_field fields_855[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ruleset_fd", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_861[] = {"=__syscall_nr=%R00 ruleset_fd=%R01 flags=%R02", NULL};
static const struct text_known_field fields_856[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("oldname", ADDRESS, 'R', NULL), FIELD("newname", ADDRESS, 'R', NULL), FIELD("__oldname_val", TEXT, 's', NULL), FIELD("__newname_val", TEXT, 's', NULL)};
static const char *const forms_862[] = {"=__syscall_nr=%R00 oldname=%R01 newname=%R02 __oldname_val=%s03 __newname_val=%s04", "=__syscall_nr=%R00 oldname=%R01 newname=%R02", NULL};
static const struct text_known_field fields_857[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("olddfd", U64, 'R', NULL), FIELD("oldname", ADDRESS, 'R', NULL), FIELD("newdfd", U64, 'R', NULL), FIELD("newname", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("__oldname_val", TEXT, 's', NULL), FIELD("__newname_val", TEXT, 's', NULL)};
static const char *const forms_863[] = {"=__syscall_nr=%R00 olddfd=%R01 oldname=%R02 newdfd=%R03 newname=%R04 flags=%R05 __oldname_val=%s06 __newname_val=%s07", "=__syscall_nr=%R00 olddfd=%R01 oldname=%R02 newdfd=%R03 newname=%R04 flags=%R05", NULL};
static const struct text_known_field fields_858[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("backlog", U64, 'R', NULL)};
static const char *const forms_864[] = {"=__syscall_nr=%R00 fd=%R01 backlog=%R02", NULL};
static const struct text_known_field fields_859[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("req", ADDRESS, 'R', NULL), FIELD("mnt_ids", ADDRESS, 'R', NULL), FIELD("nr_mnt_ids", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_865[] = {"=__syscall_nr=%R00 req=%R01 mnt_ids=%R02 nr_mnt_ids=%R03 flags=%R04", NULL};
static const struct text_known_field fields_860[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("req", ADDRESS, 'R', NULL), FIELD("ns_ids", ADDRESS, 'R', NULL), FIELD("nr_ns_ids", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_866[] = {"=__syscall_nr=%R00 req=%R01 ns_ids=%R02 nr_ns_ids=%R03 flags=%R04", NULL};
static const struct text_known_field fields_861[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("list", ADDRESS, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("__pathname_val", TEXT, 's', NULL), FIELD("__list_val", TEXT, 's', NULL)};
static const char *const forms_867[] = {"=__syscall_nr=%R00 pathname=%R01 list=%R02 size=%R03 __pathname_val=%s04 __list_val=%s05", "=__syscall_nr=%R00 pathname=%R01 list=%R02 size=%R03", NULL};
static const struct text_known_field fields_862[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("at_flags", U64, 'R', NULL), FIELD("list", ADDRESS, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("__pathname_val", TEXT, 's', NULL), FIELD("__list_val", TEXT, 's', NULL)};
static const char *const forms_868[] = {"=__syscall_nr=%R00 dfd=%R01 pathname=%R02 at_flags=%R03 list=%R04 size=%R05 __pathname_val=%s06 __list_val=%s07", NULL};
static const struct text_known_field fields_863[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("cookie64", U64, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL), FIELD("len", U64, 'R', NULL)};
static const char *const forms_869[] = {"=__syscall_nr=%R00 cookie64=%R01 buf=%R02 len=%R03", NULL};
static const struct text_known_field fields_864[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("name", ADDRESS, 'R', NULL), FIELD("__pathname_val", TEXT, 's', NULL), FIELD("__name_val", TEXT, 's', NULL)};
static const char *const forms_870[] = {"=__syscall_nr=%R00 pathname=%R01 name=%R02 __pathname_val=%s03 __name_val=%s04", "=__syscall_nr=%R00 pathname=%R01 name=%R02", NULL};
static const struct text_known_field fields_865[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("offset", U64, 'R', NULL), FIELD("whence", U64, 'R', NULL)};
static const char *const forms_871[] = {"=__syscall_nr=%R00 fd=%R01 offset=%R02 whence=%R03", NULL};
static const struct text_known_field fields_866[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("name", ADDRESS, 'R', NULL), FIELD("value", ADDRESS, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("__pathname_val", TEXT, 's', NULL), FIELD("__name_val", TEXT, 's', NULL)};
static const char *const forms_872[] = {"=__syscall_nr=%R00 pathname=%R01 name=%R02 value=%R03 size=%R04 flags=%R05 __pathname_val=%s06 __name_val=%s07", "=__syscall_nr=%R00 pathname=%R01 name=%R02 value=%R03 size=%R04 flags=%R05", NULL};
static const struct text_known_field fields_867[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("attr", U64, 'R', NULL), FIELD("ctx", ADDRESS, 'R', NULL), FIELD("size", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_873[] = {"=__syscall_nr=%R00 attr=%R01 ctx=%R02 size=%R03 flags=%R04", NULL};
static const struct text_known_field fields_868[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ids", ADDRESS, 'R', NULL), FIELD("size", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_874[] = {"=__syscall_nr=%R00 ids=%R01 size=%R02 flags=%R03", NULL};
static const struct text_known_field fields_869[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("attr", U64, 'R', NULL), FIELD("ctx", ADDRESS, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const struct text_known_field fields_870[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("start", U64, 'R', NULL), FIELD("len_in", U64, 'R', NULL), FIELD("behavior", U64, 'R', NULL)};
static const char *const forms_875[] = {"=__syscall_nr=%R00 start=%R01 len_in=%R02 behavior=%R03", NULL};
static const struct text_known_field fields_871[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("addr", U64, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_876[] = {"=__syscall_nr=%R00 addr=%R01 size=%R02 flags=%R03", NULL};
static const struct text_known_field fields_872[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("start", U64, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("mode", U64, 'R', NULL), FIELD("nmask", ADDRESS, 'R', NULL), FIELD("maxnode", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_877[] = {"=__syscall_nr=%R00 start=%R01 len=%R02 mode=%R03 nmask=%R04 maxnode=%R05 flags=%R06", NULL};
static const struct text_known_field fields_873[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("cmd", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("cpu_id", U64, 'R', NULL)};
static const char *const forms_878[] = {"=__syscall_nr=%R00 cmd=%R01 flags=%R02 cpu_id=%R03", NULL};
static const struct text_known_field fields_874[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("uname", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("__uname_val", TEXT, 's', NULL)};
static const char *const forms_879[] = {"=__syscall_nr=%R00 uname=%R01 flags=%R02 __uname_val=%s03", "=__syscall_nr=%R00 uname=%R01 flags=%R02", NULL};
static const struct text_known_field fields_875[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("maxnode", U64, 'R', NULL), FIELD("old_nodes", ADDRESS, 'R', NULL), FIELD("new_nodes", ADDRESS, 'R', NULL)};
static const char *const forms_880[] = {"=__syscall_nr=%R00 pid=%R01 maxnode=%R02 old_nodes=%R03 new_nodes=%R04", NULL};
static const struct text_known_field fields_876[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("start", U64, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("vec", ADDRESS, 'R', NULL)};
static const char *const forms_881[] = {"=__syscall_nr=%R00 start=%R01 len=%R02 vec=%R03", NULL};
static const struct text_known_field fields_877[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("mode", U64, 'R', NULL), FIELD("__pathname_val", TEXT, 's', NULL)};
static const char *const forms_882[] = {"=__syscall_nr=%R00 dfd=%R01 pathname=%R02 mode=%R03 __pathname_val=%s04", "=__syscall_nr=%R00 dfd=%R01 pathname=%R02 mode=%R03", NULL};
static const struct text_known_field fields_878[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("mode", U64, 'R', NULL), FIELD("dev", U64, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_883[] = {"=__syscall_nr=%R00 filename=%R01 mode=%R02 dev=%R03 __filename_val=%s04", "=__syscall_nr=%R00 filename=%R01 mode=%R02 dev=%R03", NULL};
static const struct text_known_field fields_879[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("mode", U64, 'R', NULL), FIELD("dev", U64, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_884[] = {"=__syscall_nr=%R00 dfd=%R01 filename=%R02 mode=%R03 dev=%R04 __filename_val=%s05", "=__syscall_nr=%R00 dfd=%R01 filename=%R02 mode=%R03 dev=%R04", NULL};
static const struct text_known_field fields_880[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("start", U64, 'R', NULL), FIELD("len", U64, 'R', NULL)};
static const char *const forms_885[] = {"=__syscall_nr=%R00 start=%R01 len=%R02", NULL};
static const struct text_known_field fields_881[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("start", U64, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_886[] = {"=__syscall_nr=%R00 start=%R01 len=%R02 flags=%R03", NULL};
static const struct text_known_field fields_882[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("addr", U64, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("prot", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("off", U64, 'R', NULL)};
static const char *const forms_887[] = {"=__syscall_nr=%R00 addr=%R01 len=%R02 prot=%R03 flags=%R04 fd=%R05 off=%R06", NULL};
static const struct text_known_field fields_883[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("func", U64, 'R', NULL), FIELD("ptr", ADDRESS, 'R', NULL), FIELD("bytecount", U64, 'R', NULL)};
static const char *const forms_888[] = {"=__syscall_nr=%R00 func=%R01 ptr=%R02 bytecount=%R03", NULL};
static const struct text_known_field fields_884[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dev_name", ADDRESS, 'R', NULL), FIELD("dir_name", ADDRESS, 'R', NULL), FIELD("type", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("data", ADDRESS, 'R', NULL), FIELD("__dev_name_val", TEXT, 's', NULL), FIELD("__dir_name_val", TEXT, 's', NULL), FIELD("__type_val", TEXT, 's', NULL)};
static const char *const forms_889[] = {"=__syscall_nr=%R00 dev_name=%R01 dir_name=%R02 type=%R03 flags=%R04 data=%R05 __dev_name_val=%s06 __dir_name_val=%s07 __type_val=%s08", "=__syscall_nr=%R00 dev_name=%R01 dir_name=%R02 type=%R03 flags=%R04 data=%R05", NULL};
static const struct text_known_field fields_885[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("path", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("uattr", ADDRESS, 'R', NULL), FIELD("usize", U64, 'R', NULL), FIELD("__path_val", TEXT, 's', NULL)};
static const char *const forms_890[] = {"=__syscall_nr=%R00 dfd=%R01 path=%R02 flags=%R03 uattr=%R04 usize=%R05 __path_val=%s06", "=__syscall_nr=%R00 dfd=%R01 path=%R02 flags=%R03 uattr=%R04 usize=%R05", NULL};
static const struct text_known_field fields_886[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("from_dfd", U64, 'R', NULL), FIELD("from_pathname", ADDRESS, 'R', NULL), FIELD("to_dfd", U64, 'R', NULL), FIELD("to_pathname", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("__from_pathname_val", TEXT, 's', NULL), FIELD("__to_pathname_val", TEXT, 's', NULL)};
static const char *const forms_891[] = {"=__syscall_nr=%R00 from_dfd=%R01 from_pathname=%R02 to_dfd=%R03 to_pathname=%R04 flags=%R05 __from_pathname_val=%s06 __to_pathname_val=%s07", "=__syscall_nr=%R00 from_dfd=%R01 from_pathname=%R02 to_dfd=%R03 to_pathname=%R04 flags=%R05", NULL};
static const struct text_known_field fields_887[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("nr_pages", U64, 'R', NULL), FIELD("pages", ADDRESS, 'R', NULL), FIELD("nodes", ADDRESS, 'R', NULL), FIELD("status", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_892[] = {"=__syscall_nr=%R00 pid=%R01 nr_pages=%R02 pages=%R03 nodes=%R04 status=%R05 flags=%R06", NULL};
static const struct text_known_field fields_888[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("start", U64, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("prot", U64, 'R', NULL)};
static const char *const forms_893[] = {"=__syscall_nr=%R00 start=%R01 len=%R02 prot=%R03", NULL};
static const struct text_known_field fields_889[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("mqdes", U64, 'R', NULL), FIELD("u_mqstat", ADDRESS, 'R', NULL), FIELD("u_omqstat", ADDRESS, 'R', NULL)};
static const char *const forms_894[] = {"=__syscall_nr=%R00 mqdes=%R01 u_mqstat=%R02 u_omqstat=%R03", NULL};
static const struct text_known_field fields_890[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("mqdes", U64, 'R', NULL), FIELD("u_notification", ADDRESS, 'R', NULL)};
static const char *const forms_895[] = {"=__syscall_nr=%R00 mqdes=%R01 u_notification=%R02", NULL};
static const struct text_known_field fields_891[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("u_name", ADDRESS, 'R', NULL), FIELD("oflag", U64, 'R', NULL), FIELD("mode", U64, 'R', NULL), FIELD("u_attr", ADDRESS, 'R', NULL), FIELD("__u_name_val", TEXT, 's', NULL)};
static const char *const forms_896[] = {"=__syscall_nr=%R00 u_name=%R01 oflag=%R02 mode=%R03 u_attr=%R04 __u_name_val=%s05", "=__syscall_nr=%R00 u_name=%R01 oflag=%R02 mode=%R03 u_attr=%R04", NULL};
static const struct text_known_field fields_892[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("mqdes", U64, 'R', NULL), FIELD("u_msg_ptr", ADDRESS, 'R', NULL), FIELD("msg_len", U64, 'R', NULL), FIELD("u_msg_prio", ADDRESS, 'R', NULL), FIELD("u_abs_timeout", ADDRESS, 'R', NULL)};
static const char *const forms_897[] = {"=__syscall_nr=%R00 mqdes=%R01 u_msg_ptr=%R02 msg_len=%R03 u_msg_prio=%R04 u_abs_timeout=%R05", NULL};
static const struct text_known_field fields_893[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("mqdes", U64, 'R', NULL), FIELD("u_msg_ptr", ADDRESS, 'R', NULL), FIELD("msg_len", U64, 'R', NULL), FIELD("msg_prio", U64, 'R', NULL), FIELD("u_abs_timeout", ADDRESS, 'R', NULL), FIELD("__u_msg_ptr_val", BYTES, 'B', NULL)};
static const char *const forms_898[] = {"=__syscall_nr=%R00 mqdes=%R01 u_msg_ptr=%R02 msg_len=%R03 msg_prio=%R04 u_abs_timeout=%R05 __u_msg_ptr_val=%B06", "=__syscall_nr=%R00 mqdes=%R01 u_msg_ptr=%R02 msg_len=%R03 msg_prio=%R04 u_abs_timeout=%R05", NULL};
static const struct text_known_field fields_894[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("u_name", ADDRESS, 'R', NULL), FIELD("__u_name_val", TEXT, 's', NULL)};
static const char *const forms_899[] = {"=__syscall_nr=%R00 u_name=%R01 __u_name_val=%s02", "=__syscall_nr=%R00 u_name=%R01", NULL};
static const struct text_known_field fields_895[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("addr", U64, 'R', NULL), FIELD("old_len", U64, 'R', NULL), FIELD("new_len", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("new_addr", U64, 'R', NULL)};
static const char *const forms_900[] = {"=__syscall_nr=%R00 addr=%R01 old_len=%R02 new_len=%R03 flags=%R04 new_addr=%R05", NULL};
static const struct text_known_field fields_896[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("msqid", U64, 'R', NULL), FIELD("cmd", U64, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL)};
static const char *const forms_901[] = {"=__syscall_nr=%R00 msqid=%R01 cmd=%R02 buf=%R03", NULL};
static const struct text_known_field fields_897[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("key", U64, 'R', NULL), FIELD("msgflg", U64, 'R', NULL)};
static const char *const forms_902[] = {"=__syscall_nr=%R00 key=%R01 msgflg=%R02", NULL};
static const struct text_known_field fields_898[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("msqid", U64, 'R', NULL), FIELD("msgp", ADDRESS, 'R', NULL), FIELD("msgsz", U64, 'R', NULL), FIELD("msgtyp", U64, 'R', NULL), FIELD("msgflg", U64, 'R', NULL)};
static const char *const forms_903[] = {"=__syscall_nr=%R00 msqid=%R01 msgp=%R02 msgsz=%R03 msgtyp=%R04 msgflg=%R05", NULL};
static const struct text_known_field fields_899[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("msqid", U64, 'R', NULL), FIELD("msgp", ADDRESS, 'R', NULL), FIELD("msgsz", U64, 'R', NULL), FIELD("msgflg", U64, 'R', NULL)};
static const char *const forms_904[] = {"=__syscall_nr=%R00 msqid=%R01 msgp=%R02 msgsz=%R03 msgflg=%R04", NULL};
static const struct text_known_field fields_900[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("addr", U64, 'R', NULL), FIELD("len", U64, 'R', NULL)};
static const char *const forms_905[] = {"=__syscall_nr=%R00 addr=%R01 len=%R02", NULL};
static const struct text_known_field fields_901[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("name", ADDRESS, 'R', NULL), FIELD("handle", ADDRESS, 'R', NULL), FIELD("mnt_id", ADDRESS, 'R', NULL), FIELD("flag", U64, 'R', NULL), FIELD("__name_val", TEXT, 's', NULL)};
static const char *const forms_906[] = {"=__syscall_nr=%R00 dfd=%R01 name=%R02 handle=%R03 mnt_id=%R04 flag=%R05 __name_val=%s06", "=__syscall_nr=%R00 dfd=%R01 name=%R02 handle=%R03 mnt_id=%R04 flag=%R05", NULL};
static const struct text_known_field fields_902[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("rqtp", ADDRESS, 'R', NULL), FIELD("rmtp", ADDRESS, 'R', NULL)};
static const char *const forms_907[] = {"=__syscall_nr=%R00 rqtp=%R01 rmtp=%R02", NULL};
static const struct text_known_field fields_903[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("statbuf", ADDRESS, 'R', NULL)};
static const char *const forms_908[] = {"=__syscall_nr=%R00 fd=%R01 statbuf=%R02", NULL};
static const struct text_known_field fields_904[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("statbuf", ADDRESS, 'R', NULL), FIELD("flag", U64, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_909[] = {"=__syscall_nr=%R00 dfd=%R01 filename=%R02 statbuf=%R03 flag=%R04 __filename_val=%s05", "=__syscall_nr=%R00 dfd=%R01 filename=%R02 statbuf=%R03 flag=%R04", NULL};
static const struct text_known_field fields_905[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("statbuf", ADDRESS, 'R', NULL)};
static const char *const forms_910[] = {"=__syscall_nr=%R00 filename=%R01 statbuf=%R02", NULL};
static const struct text_known_field fields_906[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("name", ADDRESS, 'R', NULL)};
static const char *const forms_911[] = {"=__syscall_nr=%R00 name=%R01", NULL};
static const struct text_known_field fields_907[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("increment", U64, 'R', NULL)};
static const char *const forms_912[] = {"=__syscall_nr=%R00 increment=%R01", NULL};
static const struct text_known_field fields_908[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("arg", ADDRESS, 'R', NULL)};
static const char *const forms_913[] = {"=__syscall_nr=%R00 arg=%R01", NULL};
static const struct text_known_field fields_909[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("mode", U64, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_914[] = {"=__syscall_nr=%R00 filename=%R01 flags=%R02 mode=%R03 __filename_val=%s04", "=__syscall_nr=%R00 filename=%R01 flags=%R02 mode=%R03", NULL};
static const struct text_known_field fields_910[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("mountdirfd", U64, 'R', NULL), FIELD("handle", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_915[] = {"=__syscall_nr=%R00 mountdirfd=%R01 handle=%R02 flags=%R03", NULL};
static const struct text_known_field fields_911[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_916[] = {"=__syscall_nr=%R00 dfd=%R01 filename=%R02 flags=%R03 __filename_val=%s04", "=__syscall_nr=%R00 dfd=%R01 filename=%R02 flags=%R03", NULL};
static const struct text_known_field fields_912[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("uattr", ADDRESS, 'R', NULL), FIELD("usize", U64, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_917[] = {"=__syscall_nr=%R00 dfd=%R01 filename=%R02 flags=%R03 uattr=%R04 usize=%R05 __filename_val=%s06", NULL};
static const struct ks_label labels_122[] = {VALUE(0x0, "O_RDONLY"), FLAG(0x1, "O_WRONLY"), FLAG(0x2, "O_RDWR"), FLAG(0x40, "O_CREAT"), FLAG(0x80, "O_EXCL"), FLAG(0x100, "O_NOCTTY"), FLAG(0x200, "O_TRUNC"), FLAG(0x400, "O_APPEND"), FLAG(0x800, "O_NONBLOCK"), FLAG(0x1000, "O_DSYNC"), FLAG(0x40000, "O_NOATIME"), FLAG(0x80000, "O_CLOEXEC"), {0}};
static const struct text_known_field fields_913[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', labels_122), FIELD("mode", U64, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_918[] = {"=__syscall_nr=%R00 dfd=%R01 filename=%R02 flags=%R03 mode=%O04 __filename_val=%s05", "=__syscall_nr=%R00 dfd=%R01 filename=%R02 flags=%R03 mode=%R04", NULL};
static const struct text_known_field fields_914[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("how", ADDRESS, 'R', NULL), FIELD("usize", U64, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_919[] = {"=__syscall_nr=%R00 dfd=%R01 filename=%R02 how=%R03 usize=%R04 __filename_val=%s05", "=__syscall_nr=%R00 dfd=%R01 filename=%R02 how=%R03 usize=%R04", NULL};
static const struct text_known_field fields_915[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("attr_uptr", ADDRESS, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("cpu", U64, 'R', NULL), FIELD("group_fd", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_920[] = {"=__syscall_nr=%R00 attr_uptr=%R01 pid=%R02 cpu=%R03 group_fd=%R04 flags=%R05", NULL};
static const struct text_known_field fields_916[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("personality", U64, 'R', NULL)};
static const char *const forms_921[] = {"=__syscall_nr=%R00 personality=%R01", NULL};
static const struct text_known_field fields_917[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pidfd", U64, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_922[] = {"=__syscall_nr=%R00 pidfd=%R01 fd=%R02 flags=%R03", NULL};
static const struct text_known_field fields_918[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_923[] = {"=__syscall_nr=%R00 pid=%R01 flags=%R02", NULL};
static const struct text_known_field fields_919[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pidfd", U64, 'R', NULL), FIELD("sig", U64, 'R', NULL), FIELD("info", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_924[] = {"=__syscall_nr=%R00 pidfd=%R01 sig=%R02 info=%R03 flags=%R04", NULL};
static const struct text_known_field fields_920[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fildes", ADDRESS, 'R', NULL)};
static const struct text_known_field fields_921[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fildes", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_925[] = {"=__syscall_nr=%R00 fildes=%R01 flags=%R02", NULL};
static const struct text_known_field fields_922[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("new_root", ADDRESS, 'R', NULL), FIELD("put_old", ADDRESS, 'R', NULL), FIELD("__new_root_val", TEXT, 's', NULL), FIELD("__put_old_val", TEXT, 's', NULL)};
static const char *const forms_926[] = {"=__syscall_nr=%R00 new_root=%R01 put_old=%R02 __new_root_val=%s03 __put_old_val=%s04", "=__syscall_nr=%R00 new_root=%R01 put_old=%R02", NULL};
static const struct text_known_field fields_923[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("init_val", U64, 'R', NULL)};
static const char *const forms_927[] = {"=__syscall_nr=%R00 flags=%R01 init_val=%R02", NULL};
static const struct text_known_field fields_924[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pkey", U64, 'R', NULL)};
static const char *const forms_928[] = {"=__syscall_nr=%R00 pkey=%R01", NULL};
static const struct text_known_field fields_925[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("start", U64, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("prot", U64, 'R', NULL), FIELD("pkey", U64, 'R', NULL)};
static const char *const forms_929[] = {"=__syscall_nr=%R00 start=%R01 len=%R02 prot=%R03 pkey=%R04", NULL};
static const struct text_known_field fields_926[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ufds", ADDRESS, 'R', NULL), FIELD("nfds", U64, 'R', NULL), FIELD("timeout_msecs", U64, 'R', NULL)};
static const char *const forms_930[] = {"=__syscall_nr=%R00 ufds=%R01 nfds=%R02 timeout_msecs=%R03", NULL};
static const struct text_known_field fields_927[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ufds", ADDRESS, 'R', NULL), FIELD("nfds", U64, 'R', NULL), FIELD("tsp", ADDRESS, 'R', NULL), FIELD("sigmask", ADDRESS, 'R', NULL), FIELD("sigsetsize", U64, 'R', NULL)};
static const char *const forms_931[] = {"=__syscall_nr=%R00 ufds=%R01 nfds=%R02 tsp=%R03 sigmask=%R04 sigsetsize=%R05", NULL};
static const struct text_known_field fields_928[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL), FIELD("count", U64, 'R', NULL), FIELD("pos", U64, 'R', NULL)};
static const char *const forms_932[] = {"=__syscall_nr=%R00 fd=%R01 buf=%R02 count=%R03 pos=%R04", NULL};
static const struct text_known_field fields_929[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("vec", ADDRESS, 'R', NULL), FIELD("vlen", U64, 'R', NULL), FIELD("pos_l", U64, 'R', NULL), FIELD("pos_h", U64, 'R', NULL)};
static const char *const forms_933[] = {"=__syscall_nr=%R00 fd=%R01 vec=%R02 vlen=%R03 pos_l=%R04 pos_h=%R05", NULL};
static const struct text_known_field fields_930[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("vec", ADDRESS, 'R', NULL), FIELD("vlen", U64, 'R', NULL), FIELD("pos_l", U64, 'R', NULL), FIELD("pos_h", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_934[] = {"=__syscall_nr=%R00 fd=%R01 vec=%R02 vlen=%R03 pos_l=%R04 pos_h=%R05 flags=%R06", NULL};
static const struct text_known_field fields_931[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("resource", U64, 'R', NULL), FIELD("new_rlim", ADDRESS, 'R', NULL), FIELD("old_rlim", ADDRESS, 'R', NULL)};
static const char *const forms_935[] = {"=__syscall_nr=%R00 pid=%R01 resource=%R02 new_rlim=%R03 old_rlim=%R04", NULL};
static const struct text_known_field fields_932[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pidfd", U64, 'R', NULL), FIELD("vec", ADDRESS, 'R', NULL), FIELD("vlen", U64, 'R', NULL), FIELD("behavior", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_936[] = {"=__syscall_nr=%R00 pidfd=%R01 vec=%R02 vlen=%R03 behavior=%R04 flags=%R05", NULL};
static const struct text_known_field fields_933[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pidfd", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_937[] = {"=__syscall_nr=%R00 pidfd=%R01 flags=%R02", NULL};
static const struct text_known_field fields_934[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("lvec", ADDRESS, 'R', NULL), FIELD("liovcnt", U64, 'R', NULL), FIELD("rvec", ADDRESS, 'R', NULL), FIELD("riovcnt", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_938[] = {"=__syscall_nr=%R00 pid=%R01 lvec=%R02 liovcnt=%R03 rvec=%R04 riovcnt=%R05 flags=%R06", NULL};
static const struct text_known_field fields_935[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("n", U64, 'R', NULL), FIELD("inp", ADDRESS, 'R', NULL), FIELD("outp", ADDRESS, 'R', NULL), FIELD("exp", ADDRESS, 'R', NULL), FIELD("tsp", ADDRESS, 'R', NULL), FIELD("sig", ADDRESS, 'R', NULL)};
static const char *const forms_939[] = {"=__syscall_nr=%R00 n=%R01 inp=%R02 outp=%R03 exp=%R04 tsp=%R05 sig=%R06", NULL};
static const struct text_known_field fields_936[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("request", U64, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("addr", U64, 'R', NULL), FIELD("data", U64, 'R', NULL)};
static const char *const forms_940[] = {"=__syscall_nr=%R00 request=%R01 pid=%R02 addr=%R03 data=%R04", NULL};
static const struct text_known_field fields_937[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL), FIELD("count", U64, 'R', NULL), FIELD("pos", U64, 'R', NULL), FIELD("__buf_val", BYTES, 'B', NULL)};
static const char *const forms_941[] = {"=__syscall_nr=%R00 fd=%R01 buf=%R02 count=%R03 pos=%R04 __buf_val=%B05", "=__syscall_nr=%R00 fd=%R01 buf=%R02 count=%R03 pos=%R04", NULL};
static const struct text_known_field fields_938[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("cmd", U64, 'R', NULL), FIELD("special", ADDRESS, 'R', NULL), FIELD("id", U64, 'R', NULL), FIELD("addr", ADDRESS, 'R', NULL), FIELD("__special_val", TEXT, 's', NULL)};
static const char *const forms_942[] = {"=__syscall_nr=%R00 cmd=%R01 special=%R02 id=%R03 addr=%R04 __special_val=%s05", "=__syscall_nr=%R00 cmd=%R01 special=%R02 id=%R03 addr=%R04", NULL};
static const struct text_known_field fields_939[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("cmd", U64, 'R', NULL), FIELD("id", U64, 'R', NULL), FIELD("addr", ADDRESS, 'R', NULL)};
static const char *const forms_943[] = {"=__syscall_nr=%R00 fd=%R01 cmd=%R02 id=%R03 addr=%R04", NULL};
static const struct text_known_field fields_940[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL), FIELD("count", U64, 'R', NULL)};
static const char *const forms_944[] = {"=__syscall_nr=%R00 fd=%R01 buf=%R02 count=%R03", NULL};
static const struct text_known_field fields_941[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("offset", U64, 'R', NULL), FIELD("count", U64, 'R', NULL)};
static const char *const forms_945[] = {"=__syscall_nr=%R00 fd=%R01 offset=%R02 count=%R03", NULL};
static const struct text_known_field fields_942[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("path", ADDRESS, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL), FIELD("bufsiz", U64, 'R', NULL), FIELD("__path_val", TEXT, 's', NULL)};
static const char *const forms_946[] = {"=__syscall_nr=%R00 path=%R01 buf=%R02 bufsiz=%R03 __path_val=%s04", "=__syscall_nr=%R00 path=%R01 buf=%R02 bufsiz=%R03", NULL};
static const struct text_known_field fields_943[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL), FIELD("bufsiz", U64, 'R', NULL), FIELD("__pathname_val", TEXT, 's', NULL)};
static const char *const forms_947[] = {"=__syscall_nr=%R00 dfd=%R01 pathname=%R02 buf=%R03 bufsiz=%R04 __pathname_val=%s05", "=__syscall_nr=%R00 dfd=%R01 pathname=%R02 buf=%R03 bufsiz=%R04", NULL};
static const struct text_known_field fields_944[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("vec", ADDRESS, 'R', NULL), FIELD("vlen", U64, 'R', NULL)};
static const char *const forms_948[] = {"=__syscall_nr=%R00 fd=%R01 vec=%R02 vlen=%R03", NULL};
static const struct text_known_field fields_945[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("magic1", U64, 'R', NULL), FIELD("magic2", U64, 'R', NULL), FIELD("cmd", U64, 'R', NULL), FIELD("arg", ADDRESS, 'R', NULL)};
static const char *const forms_949[] = {"=__syscall_nr=%R00 magic1=%R01 magic2=%R02 cmd=%R03 arg=%R04", NULL};
static const struct text_known_field fields_946[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("ubuf", ADDRESS, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("addr", ADDRESS, 'R', NULL), FIELD("addr_len", ADDRESS, 'R', NULL)};
static const char *const forms_950[] = {"=__syscall_nr=%R00 fd=%R01 ubuf=%R02 size=%R03 flags=%R04 addr=%R05 addr_len=%R06", NULL};
static const struct text_known_field fields_947[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("mmsg", ADDRESS, 'R', NULL), FIELD("vlen", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("timeout", ADDRESS, 'R', NULL)};
static const char *const forms_951[] = {"=__syscall_nr=%R00 fd=%R01 mmsg=%R02 vlen=%R03 flags=%R04 timeout=%R05", NULL};
static const struct text_known_field fields_948[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("msg", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_952[] = {"=__syscall_nr=%R00 fd=%R01 msg=%R02 flags=%R03", NULL};
static const struct text_known_field fields_949[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("start", U64, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("prot", U64, 'R', NULL), FIELD("pgoff", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_953[] = {"=__syscall_nr=%R00 start=%R01 size=%R02 prot=%R03 pgoff=%R04 flags=%R05", NULL};
static const struct text_known_field fields_950[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("at_flags", U64, 'R', NULL), FIELD("name", ADDRESS, 'R', NULL), FIELD("__pathname_val", TEXT, 's', NULL), FIELD("__name_val", TEXT, 's', NULL)};
static const char *const forms_954[] = {"=__syscall_nr=%R00 dfd=%R01 pathname=%R02 at_flags=%R03 name=%R04 __pathname_val=%s05 __name_val=%s06", NULL};
static const struct text_known_field fields_951[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("olddfd", U64, 'R', NULL), FIELD("oldname", ADDRESS, 'R', NULL), FIELD("newdfd", U64, 'R', NULL), FIELD("newname", ADDRESS, 'R', NULL), FIELD("__oldname_val", TEXT, 's', NULL), FIELD("__newname_val", TEXT, 's', NULL)};
static const char *const forms_955[] = {"=__syscall_nr=%R00 olddfd=%R01 oldname=%R02 newdfd=%R03 newname=%R04 __oldname_val=%s05 __newname_val=%s06", "=__syscall_nr=%R00 olddfd=%R01 oldname=%R02 newdfd=%R03 newname=%R04", NULL};
static const struct text_known_field fields_952[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("_type", ADDRESS, 'R', NULL), FIELD("_description", ADDRESS, 'R', NULL), FIELD("_callout_info", ADDRESS, 'R', NULL), FIELD("destringid", U64, 'R', NULL), FIELD("___type_val", TEXT, 's', NULL), FIELD("___description_val", TEXT, 's', NULL)};
static const char *const forms_956[] = {"=__syscall_nr=%R00 _type=%R01 _description=%R02 _callout_info=%R03 destringid=%R04 ___type_val=%s05 ___description_val=%s06", "=__syscall_nr=%R00 _type=%R01 _description=%R02 _callout_info=%R03 destringid=%R04", NULL};
static const struct text_known_field fields_953[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("__pathname_val", TEXT, 's', NULL)};
static const char *const forms_957[] = {"=__syscall_nr=%R00 pathname=%R01 __pathname_val=%s02", "=__syscall_nr=%R00 pathname=%R01", NULL};
static const struct text_known_field fields_954[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("rseq", ADDRESS, 'R', NULL), FIELD("rseq_len", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("sig", U64, 'R', NULL)};
static const char *const forms_958[] = {"=__syscall_nr=%R00 rseq=%R01 rseq_len=%R02 flags=%R03 sig=%R04", NULL};
static const struct text_known_field fields_955[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("sig", U64, 'R', NULL), FIELD("act", ADDRESS, 'R', NULL), FIELD("oact", ADDRESS, 'R', NULL), FIELD("sigsetsize", U64, 'R', NULL)};
static const char *const forms_959[] = {"=__syscall_nr=%R00 sig=%R01 act=%R02 oact=%R03 sigsetsize=%R04", NULL};
static const struct text_known_field fields_956[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("uset", ADDRESS, 'R', NULL), FIELD("sigsetsize", U64, 'R', NULL)};
static const char *const forms_960[] = {"=__syscall_nr=%R00 uset=%R01 sigsetsize=%R02", NULL};
static const struct text_known_field fields_957[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("how", U64, 'R', NULL), FIELD("nset", ADDRESS, 'R', NULL), FIELD("oset", ADDRESS, 'R', NULL), FIELD("sigsetsize", U64, 'R', NULL)};
static const char *const forms_961[] = {"=__syscall_nr=%R00 how=%R01 nset=%R02 oset=%R03 sigsetsize=%R04", NULL};
static const struct text_known_field fields_958[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("sig", U64, 'R', NULL), FIELD("uinfo", ADDRESS, 'R', NULL)};
static const char *const forms_962[] = {"=__syscall_nr=%R00 pid=%R01 sig=%R02 uinfo=%R03", NULL};
static const struct text_known_field fields_959[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("unewset", ADDRESS, 'R', NULL), FIELD("sigsetsize", U64, 'R', NULL)};
static const char *const forms_963[] = {"=__syscall_nr=%R00 unewset=%R01 sigsetsize=%R02", NULL};
static const struct text_known_field fields_960[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("uthese", ADDRESS, 'R', NULL), FIELD("uinfo", ADDRESS, 'R', NULL), FIELD("uts", ADDRESS, 'R', NULL), FIELD("sigsetsize", U64, 'R', NULL)};
static const char *const forms_964[] = {"=__syscall_nr=%R00 uthese=%R01 uinfo=%R02 uts=%R03 sigsetsize=%R04", NULL};
static const struct text_known_field fields_961[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("tgid", U64, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("sig", U64, 'R', NULL), FIELD("uinfo", ADDRESS, 'R', NULL)};
static const char *const forms_965[] = {"=__syscall_nr=%R00 tgid=%R01 pid=%R02 sig=%R03 uinfo=%R04", NULL};
static const struct text_known_field fields_962[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("command", U64, 'R', NULL), FIELD("gs_cb", ADDRESS, 'R', NULL)};
static const char *const forms_966[] = {"=__syscall_nr=%R00 command=%R01 gs_cb=%R02", NULL};
static const struct text_known_field fields_963[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("call", U64, 'R', NULL), FIELD("first", U64, 'R', NULL), FIELD("second", U64, 'R', NULL), FIELD("third", U64, 'R', NULL), FIELD("ptr", ADDRESS, 'R', NULL)};
static const char *const forms_967[] = {"=__syscall_nr=%R00 call=%R01 first=%R02 second=%R03 third=%R04 ptr=%R05", NULL};
static const struct text_known_field fields_964[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("mmio_addr", U64, 'R', NULL), FIELD("user_buffer", ADDRESS, 'R', NULL), FIELD("length", U64, 'R', NULL)};
static const char *const forms_968[] = {"=__syscall_nr=%R00 mmio_addr=%R01 user_buffer=%R02 length=%R03", NULL};
static const struct text_known_field fields_965[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("command", U64, 'R', NULL), FIELD("signum", U64, 'R', NULL)};
static const char *const forms_969[] = {"=__syscall_nr=%R00 command=%R01 signum=%R02", NULL};
static const struct text_known_field fields_966[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("function_code", U64, 'R', NULL), FIELD("buffer", ADDRESS, 'R', NULL), FIELD("return_code", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_970[] = {"=__syscall_nr=%R00 function_code=%R01 buffer=%R02 return_code=%R03 flags=%R04", NULL};
static const struct text_known_field fields_967[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("policy", U64, 'R', NULL)};
static const char *const forms_971[] = {"=__syscall_nr=%R00 policy=%R01", NULL};
static const struct text_known_field fields_968[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("user_mask_ptr", ADDRESS, 'R', NULL)};
static const char *const forms_972[] = {"=__syscall_nr=%R00 pid=%R01 len=%R02 user_mask_ptr=%R03", NULL};
static const struct text_known_field fields_969[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("uattr", ADDRESS, 'R', NULL), FIELD("usize", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_973[] = {"=__syscall_nr=%R00 pid=%R01 uattr=%R02 usize=%R03 flags=%R04", NULL};
static const struct text_known_field fields_970[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("param", ADDRESS, 'R', NULL)};
static const char *const forms_974[] = {"=__syscall_nr=%R00 pid=%R01 param=%R02", NULL};
static const struct text_known_field fields_971[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("interval", ADDRESS, 'R', NULL)};
static const char *const forms_975[] = {"=__syscall_nr=%R00 pid=%R01 interval=%R02", NULL};
static const struct text_known_field fields_972[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("uattr", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_976[] = {"=__syscall_nr=%R00 pid=%R01 uattr=%R02 flags=%R03", NULL};
static const struct text_known_field fields_973[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("policy", U64, 'R', NULL), FIELD("param", ADDRESS, 'R', NULL)};
static const char *const forms_977[] = {"=__syscall_nr=%R00 pid=%R01 policy=%R02 param=%R03", NULL};
static const struct text_known_field fields_974[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("op", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("uargs", ADDRESS, 'R', NULL)};
static const char *const forms_978[] = {"=__syscall_nr=%R00 op=%R01 flags=%R02 uargs=%R03", NULL};
static const struct text_known_field fields_975[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("n", U64, 'R', NULL), FIELD("inp", ADDRESS, 'R', NULL), FIELD("outp", ADDRESS, 'R', NULL), FIELD("exp", ADDRESS, 'R', NULL), FIELD("tvp", ADDRESS, 'R', NULL)};
static const char *const forms_979[] = {"=__syscall_nr=%R00 n=%R01 inp=%R02 outp=%R03 exp=%R04 tvp=%R05", NULL};
static const struct text_known_field fields_976[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("semid", U64, 'R', NULL), FIELD("semnum", U64, 'R', NULL), FIELD("cmd", U64, 'R', NULL), FIELD("arg", U64, 'R', NULL)};
static const char *const forms_980[] = {"=__syscall_nr=%R00 semid=%R01 semnum=%R02 cmd=%R03 arg=%R04", NULL};
static const struct text_known_field fields_977[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("key", U64, 'R', NULL), FIELD("nsems", U64, 'R', NULL), FIELD("semflg", U64, 'R', NULL)};
static const char *const forms_981[] = {"=__syscall_nr=%R00 key=%R01 nsems=%R02 semflg=%R03", NULL};
static const struct text_known_field fields_978[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("semid", U64, 'R', NULL), FIELD("tsops", ADDRESS, 'R', NULL), FIELD("nsops", U64, 'R', NULL)};
static const char *const forms_982[] = {"=__syscall_nr=%R00 semid=%R01 tsops=%R02 nsops=%R03", NULL};
static const struct text_known_field fields_979[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("semid", U64, 'R', NULL), FIELD("tsops", ADDRESS, 'R', NULL), FIELD("nsops", U64, 'R', NULL), FIELD("timeout", ADDRESS, 'R', NULL)};
static const char *const forms_983[] = {"=__syscall_nr=%R00 semid=%R01 tsops=%R02 nsops=%R03 timeout=%R04", NULL};
static const struct text_known_field fields_980[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("out_fd", U64, 'R', NULL), FIELD("in_fd", U64, 'R', NULL), FIELD("offset", ADDRESS, 'R', NULL), FIELD("count", U64, 'R', NULL)};
static const char *const forms_984[] = {"=__syscall_nr=%R00 out_fd=%R01 in_fd=%R02 offset=%R03 count=%R04", NULL};
static const struct text_known_field fields_981[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("mmsg", ADDRESS, 'R', NULL), FIELD("vlen", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_985[] = {"=__syscall_nr=%R00 fd=%R01 mmsg=%R02 vlen=%R03 flags=%R04", NULL};
static const struct text_known_field fields_982[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("buff", ADDRESS, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("addr", ADDRESS, 'R', NULL), FIELD("addr_len", U64, 'R', NULL)};
static const char *const forms_986[] = {"=__syscall_nr=%R00 fd=%R01 buff=%R02 len=%R03 flags=%R04 addr=%R05 addr_len=%R06", NULL};
static const struct text_known_field fields_983[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("mode", U64, 'R', NULL), FIELD("nmask", ADDRESS, 'R', NULL), FIELD("maxnode", U64, 'R', NULL)};
static const char *const forms_987[] = {"=__syscall_nr=%R00 mode=%R01 nmask=%R02 maxnode=%R03", NULL};
static const struct text_known_field fields_984[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("start", U64, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("home_node", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_988[] = {"=__syscall_nr=%R00 start=%R01 len=%R02 home_node=%R03 flags=%R04", NULL};
static const struct text_known_field fields_985[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("head", ADDRESS, 'R', NULL), FIELD("len", U64, 'R', NULL)};
static const char *const forms_989[] = {"=__syscall_nr=%R00 head=%R01 len=%R02", NULL};
static const struct text_known_field fields_986[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("tidptr", ADDRESS, 'R', NULL)};
static const char *const forms_990[] = {"=__syscall_nr=%R00 tidptr=%R01", NULL};
static const struct text_known_field fields_987[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("name", ADDRESS, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("__name_val", TEXT, 's', NULL)};
static const char *const forms_991[] = {"=__syscall_nr=%R00 name=%R01 len=%R02 __name_val=%s03", "=__syscall_nr=%R00 name=%R01 len=%R02", NULL};
static const struct text_known_field fields_988[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("gid", U64, 'R', NULL)};
static const char *const forms_992[] = {"=__syscall_nr=%R00 gid=%R01", NULL};
static const struct text_known_field fields_989[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("uid", U64, 'R', NULL)};
static const char *const forms_993[] = {"=__syscall_nr=%R00 uid=%R01", NULL};
static const struct text_known_field fields_990[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("which", U64, 'R', NULL), FIELD("value", ADDRESS, 'R', NULL), FIELD("ovalue", ADDRESS, 'R', NULL)};
static const char *const forms_994[] = {"=__syscall_nr=%R00 which=%R01 value=%R02 ovalue=%R03", NULL};
static const struct text_known_field fields_991[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_995[] = {"=__syscall_nr=%R00 fd=%R01 flags=%R02", NULL};
static const struct text_known_field fields_992[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("pgid", U64, 'R', NULL)};
static const char *const forms_996[] = {"=__syscall_nr=%R00 pid=%R01 pgid=%R02", NULL};
static const struct text_known_field fields_993[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("which", U64, 'R', NULL), FIELD("who", U64, 'R', NULL), FIELD("niceval", U64, 'R', NULL)};
static const char *const forms_997[] = {"=__syscall_nr=%R00 which=%R01 who=%R02 niceval=%R03", NULL};
static const struct text_known_field fields_994[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("rgid", U64, 'R', NULL), FIELD("egid", U64, 'R', NULL)};
static const char *const forms_998[] = {"=__syscall_nr=%R00 rgid=%R01 egid=%R02", NULL};
static const struct text_known_field fields_995[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("rgid", U64, 'R', NULL), FIELD("egid", U64, 'R', NULL), FIELD("sgid", U64, 'R', NULL)};
static const char *const forms_999[] = {"=__syscall_nr=%R00 rgid=%R01 egid=%R02 sgid=%R03", NULL};
static const struct text_known_field fields_996[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ruid", U64, 'R', NULL), FIELD("euid", U64, 'R', NULL), FIELD("suid", U64, 'R', NULL)};
static const char *const forms_1000[] = {"=__syscall_nr=%R00 ruid=%R01 euid=%R02 suid=%R03", NULL};
static const struct text_known_field fields_997[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ruid", U64, 'R', NULL), FIELD("euid", U64, 'R', NULL)};
static const char *const forms_1001[] = {"=__syscall_nr=%R00 ruid=%R01 euid=%R02", NULL};
static const struct text_known_field fields_998[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("level", U64, 'R', NULL), FIELD("optname", U64, 'R', NULL), FIELD("optval", ADDRESS, 'R', NULL), FIELD("optlen", U64, 'R', NULL)};
static const struct text_known_field fields_999[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("shmid", U64, 'R', NULL), FIELD("shmaddr", ADDRESS, 'R', NULL), FIELD("shmflg", U64, 'R', NULL)};
static const char *const forms_1002[] = {"=__syscall_nr=%R00 shmid=%R01 shmaddr=%R02 shmflg=%R03", NULL};
static const struct text_known_field fields_1000[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("shmid", U64, 'R', NULL), FIELD("cmd", U64, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL)};
static const char *const forms_1003[] = {"=__syscall_nr=%R00 shmid=%R01 cmd=%R02 buf=%R03", NULL};
static const struct text_known_field fields_1001[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("shmaddr", ADDRESS, 'R', NULL), FIELD("__shmaddr_val", TEXT, 's', NULL)};
static const char *const forms_1004[] = {"=__syscall_nr=%R00 shmaddr=%R01 __shmaddr_val=%s02", "=__syscall_nr=%R00 shmaddr=%R01", NULL};
static const struct text_known_field fields_1002[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("key", U64, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("shmflg", U64, 'R', NULL)};
static const char *const forms_1005[] = {"=__syscall_nr=%R00 key=%R01 size=%R02 shmflg=%R03", NULL};
static const struct text_known_field fields_1003[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("how", U64, 'R', NULL)};
static const char *const forms_1006[] = {"=__syscall_nr=%R00 fd=%R01 how=%R02", NULL};
static const struct text_known_field fields_1004[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("sig", U64, 'R', NULL), FIELD("act", ADDRESS, 'R', NULL), FIELD("oact", ADDRESS, 'R', NULL)};
static const char *const forms_1007[] = {"=__syscall_nr=%R00 sig=%R01 act=%R02 oact=%R03", NULL};
static const struct text_known_field fields_1005[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("uss", ADDRESS, 'R', NULL), FIELD("uoss", ADDRESS, 'R', NULL)};
static const char *const forms_1008[] = {"=__syscall_nr=%R00 uss=%R01 uoss=%R02", NULL};
static const struct text_known_field fields_1006[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("sig", U64, 'R', NULL), FIELD("handler", U64, 'R', NULL)};
static const char *const forms_1009[] = {"=__syscall_nr=%R00 sig=%R01 handler=%R02", NULL};
static const struct text_known_field fields_1007[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ufd", U64, 'R', NULL), FIELD("user_mask", ADDRESS, 'R', NULL), FIELD("sizemask", U64, 'R', NULL)};
static const char *const forms_1010[] = {"=__syscall_nr=%R00 ufd=%R01 user_mask=%R02 sizemask=%R03", NULL};
static const struct text_known_field fields_1008[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ufd", U64, 'R', NULL), FIELD("user_mask", ADDRESS, 'R', NULL), FIELD("sizemask", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_1011[] = {"=__syscall_nr=%R00 ufd=%R01 user_mask=%R02 sizemask=%R03 flags=%R04", NULL};
static const struct text_known_field fields_1009[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("uset", ADDRESS, 'R', NULL)};
static const char *const forms_1012[] = {"=__syscall_nr=%R00 uset=%R01", NULL};
static const struct text_known_field fields_1010[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("how", U64, 'R', NULL), FIELD("nset", ADDRESS, 'R', NULL), FIELD("oset", ADDRESS, 'R', NULL)};
static const char *const forms_1013[] = {"=__syscall_nr=%R00 how=%R01 nset=%R02 oset=%R03", NULL};
static const struct text_known_field fields_1011[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("unused1", U64, 'R', NULL), FIELD("unused2", U64, 'R', NULL), FIELD("mask", U64, 'R', NULL)};
static const char *const forms_1014[] = {"=__syscall_nr=%R00 unused1=%R01 unused2=%R02 mask=%R03", NULL};
static const struct text_known_field fields_1012[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("family", U64, 'R', NULL), FIELD("type", U64, 'R', NULL), FIELD("protocol", U64, 'R', NULL)};
static const char *const forms_1015[] = {"=__syscall_nr=%R00 family=%R01 type=%R02 protocol=%R03", NULL};
static const struct text_known_field fields_1013[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("call", U64, 'R', NULL), FIELD("args", ADDRESS, 'R', NULL)};
static const char *const forms_1016[] = {"=__syscall_nr=%R00 call=%R01 args=%R02", NULL};
static const struct text_known_field fields_1014[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("family", U64, 'R', NULL), FIELD("type", U64, 'R', NULL), FIELD("protocol", U64, 'R', NULL), FIELD("usockvec", ADDRESS, 'R', NULL)};
static const char *const forms_1017[] = {"=__syscall_nr=%R00 family=%R01 type=%R02 protocol=%R03 usockvec=%R04", NULL};
static const struct text_known_field fields_1015[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL), FIELD("__pathname_val", TEXT, 's', NULL)};
static const char *const forms_1018[] = {"=__syscall_nr=%R00 pathname=%R01 buf=%R02 __pathname_val=%s03", "=__syscall_nr=%R00 pathname=%R01 buf=%R02", NULL};
static const struct text_known_field fields_1016[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("sz", U64, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL)};
static const char *const forms_1019[] = {"=__syscall_nr=%R00 pathname=%R01 sz=%R02 buf=%R03", NULL};
static const struct text_known_field fields_1017[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("req", ADDRESS, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL), FIELD("bufsize", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_1020[] = {"=__syscall_nr=%R00 req=%R01 buf=%R02 bufsize=%R03 flags=%R04", NULL};
static const struct text_known_field fields_1018[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("mask", U64, 'R', NULL), FIELD("buffer", ADDRESS, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_1021[] = {"=__syscall_nr=%R00 dfd=%R01 filename=%R02 flags=%R03 mask=%R04 buffer=%R05 __filename_val=%s06", "=__syscall_nr=%R00 dfd=%R01 filename=%R02 flags=%R03 mask=%R04 buffer=%R05", NULL};
static const struct text_known_field fields_1019[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("specialfile", ADDRESS, 'R', NULL), FIELD("__specialfile_val", TEXT, 's', NULL)};
static const char *const forms_1022[] = {"=__syscall_nr=%R00 specialfile=%R01 __specialfile_val=%s02", "=__syscall_nr=%R00 specialfile=%R01", NULL};
static const struct text_known_field fields_1020[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("specialfile", ADDRESS, 'R', NULL), FIELD("swap_flags", U64, 'R', NULL), FIELD("__specialfile_val", TEXT, 's', NULL)};
static const char *const forms_1023[] = {"=__syscall_nr=%R00 specialfile=%R01 swap_flags=%R02 __specialfile_val=%s03", "=__syscall_nr=%R00 specialfile=%R01 swap_flags=%R02", NULL};
static const struct text_known_field fields_1021[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("oldname", ADDRESS, 'R', NULL), FIELD("newdfd", U64, 'R', NULL), FIELD("newname", ADDRESS, 'R', NULL), FIELD("__oldname_val", TEXT, 's', NULL), FIELD("__newname_val", TEXT, 's', NULL)};
static const char *const forms_1024[] = {"=__syscall_nr=%R00 oldname=%R01 newdfd=%R02 newname=%R03 __oldname_val=%s04 __newname_val=%s05", "=__syscall_nr=%R00 oldname=%R01 newdfd=%R02 newname=%R03", NULL};
static const struct text_known_field fields_1022[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("offset", U64, 'R', NULL), FIELD("nbytes", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_1025[] = {"=__syscall_nr=%R00 fd=%R01 offset=%R02 nbytes=%R03 flags=%R04", NULL};
static const struct text_known_field fields_1023[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("option", U64, 'R', NULL), FIELD("arg1", U64, 'R', NULL), FIELD("arg2", U64, 'R', NULL)};
static const char *const forms_1026[] = {"=__syscall_nr=%R00 option=%R01 arg1=%R02 arg2=%R03", NULL};
static const struct text_known_field fields_1024[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("info", ADDRESS, 'R', NULL)};
static const char *const forms_1027[] = {"=__syscall_nr=%R00 info=%R01", NULL};
static const struct text_known_field fields_1025[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("type", U64, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("__buf_val", TEXT, 's', NULL)};
static const char *const forms_1028[] = {"=__syscall_nr=%R00 type=%R01 buf=%R02 len=%R03 __buf_val=%s04", "=__syscall_nr=%R00 type=%R01 buf=%R02 len=%R03", NULL};
static const struct text_known_field fields_1026[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fdin", U64, 'R', NULL), FIELD("fdout", U64, 'R', NULL), FIELD("len", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_1029[] = {"=__syscall_nr=%R00 fdin=%R01 fdout=%R02 len=%R03 flags=%R04", NULL};
static const struct text_known_field fields_1027[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("tgid", U64, 'R', NULL), FIELD("pid", U64, 'R', NULL), FIELD("sig", U64, 'R', NULL)};
static const char *const forms_1030[] = {"=__syscall_nr=%R00 tgid=%R01 pid=%R02 sig=%R03", NULL};
static const struct text_known_field fields_1028[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("tloc", ADDRESS, 'R', NULL)};
static const char *const forms_1031[] = {"=__syscall_nr=%R00 tloc=%R01", NULL};
static const struct text_known_field fields_1029[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("which_clock", U64, 'R', NULL), FIELD("timer_event_spec", ADDRESS, 'R', NULL), FIELD("created_timer_id", ADDRESS, 'R', NULL)};
static const char *const forms_1032[] = {"=__syscall_nr=%R00 which_clock=%R01 timer_event_spec=%R02 created_timer_id=%R03", NULL};
static const struct text_known_field fields_1030[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("timer_id", U64, 'R', NULL)};
static const char *const forms_1033[] = {"=__syscall_nr=%R00 timer_id=%R01", NULL};
static const struct text_known_field fields_1031[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("timer_id", U64, 'R', NULL), FIELD("setting", ADDRESS, 'R', NULL)};
static const char *const forms_1034[] = {"=__syscall_nr=%R00 timer_id=%R01 setting=%R02", NULL};
static const struct text_known_field fields_1032[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("timer_id", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("new_setting", ADDRESS, 'R', NULL), FIELD("old_setting", ADDRESS, 'R', NULL)};
static const char *const forms_1035[] = {"=__syscall_nr=%R00 timer_id=%R01 flags=%R02 new_setting=%R03 old_setting=%R04", NULL};
static const struct text_known_field fields_1033[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("clockid", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_1036[] = {"=__syscall_nr=%R00 clockid=%R01 flags=%R02", NULL};
static const struct text_known_field fields_1034[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ufd", U64, 'R', NULL), FIELD("otmr", ADDRESS, 'R', NULL)};
static const char *const forms_1037[] = {"=__syscall_nr=%R00 ufd=%R01 otmr=%R02", NULL};
static const struct text_known_field fields_1035[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ufd", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("utmr", ADDRESS, 'R', NULL), FIELD("otmr", ADDRESS, 'R', NULL)};
static const char *const forms_1038[] = {"=__syscall_nr=%R00 ufd=%R01 flags=%R02 utmr=%R03 otmr=%R04", NULL};
static const struct text_known_field fields_1036[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("tbuf", ADDRESS, 'R', NULL)};
static const char *const forms_1039[] = {"=__syscall_nr=%R00 tbuf=%R01", NULL};
static const struct text_known_field fields_1037[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("path", ADDRESS, 'R', NULL), FIELD("length", U64, 'R', NULL), FIELD("__path_val", TEXT, 's', NULL)};
static const char *const forms_1040[] = {"=__syscall_nr=%R00 path=%R01 length=%R02 __path_val=%s03", "=__syscall_nr=%R00 path=%R01 length=%R02", NULL};
static const struct text_known_field fields_1038[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("mask", U64, 'R', NULL)};
static const char *const forms_1041[] = {"=__syscall_nr=%R00 mask=%R01", NULL};
static const struct text_known_field fields_1039[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("name", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("__name_val", TEXT, 's', NULL)};
static const char *const forms_1042[] = {"=__syscall_nr=%R00 name=%R01 flags=%R02 __name_val=%s03", "=__syscall_nr=%R00 name=%R01 flags=%R02", NULL};
static const struct text_known_field fields_1040[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("pathname", ADDRESS, 'R', NULL), FIELD("flag", U64, 'R', NULL), FIELD("__pathname_val", TEXT, 's', NULL)};
static const char *const forms_1043[] = {"=__syscall_nr=%R00 dfd=%R01 pathname=%R02 flag=%R03 __pathname_val=%s04", "=__syscall_nr=%R00 dfd=%R01 pathname=%R02 flag=%R03", NULL};
static const struct text_known_field fields_1041[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("unshare_flags", U64, 'R', NULL)};
static const char *const forms_1044[] = {"=__syscall_nr=%R00 unshare_flags=%R01", NULL};
static const struct text_known_field fields_1042[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dev", U64, 'R', NULL), FIELD("ubuf", ADDRESS, 'R', NULL)};
static const char *const forms_1045[] = {"=__syscall_nr=%R00 dev=%R01 ubuf=%R02", NULL};
static const struct text_known_field fields_1043[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("times", ADDRESS, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_1046[] = {"=__syscall_nr=%R00 filename=%R01 times=%R02 __filename_val=%s03", "=__syscall_nr=%R00 filename=%R01 times=%R02", NULL};
static const struct text_known_field fields_1044[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("dfd", U64, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("utimes", ADDRESS, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_1047[] = {"=__syscall_nr=%R00 dfd=%R01 filename=%R02 utimes=%R03 flags=%R04 __filename_val=%s05", "=__syscall_nr=%R00 dfd=%R01 filename=%R02 utimes=%R03 flags=%R04", NULL};
static const struct text_known_field fields_1045[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("filename", ADDRESS, 'R', NULL), FIELD("utimes", ADDRESS, 'R', NULL), FIELD("__filename_val", TEXT, 's', NULL)};
static const char *const forms_1048[] = {"=__syscall_nr=%R00 filename=%R01 utimes=%R02 __filename_val=%s03", "=__syscall_nr=%R00 filename=%R01 utimes=%R02", NULL};
static const struct text_known_field fields_1046[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("uiov", ADDRESS, 'R', NULL), FIELD("nr_segs", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL)};
static const char *const forms_1049[] = {"=__syscall_nr=%R00 fd=%R01 uiov=%R02 nr_segs=%R03 flags=%R04", NULL};
static const struct text_known_field fields_1047[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("upid", U64, 'R', NULL), FIELD("stat_addr", ADDRESS, 'R', NULL), FIELD("options", U64, 'R', NULL), FIELD("ru", ADDRESS, 'R', NULL)};
static const char *const forms_1050[] = {"=__syscall_nr=%R00 upid=%R01 stat_addr=%R02 options=%R03 ru=%R04", NULL};
static const struct text_known_field fields_1048[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("which", U64, 'R', NULL), FIELD("upid", U64, 'R', NULL), FIELD("infop", ADDRESS, 'R', NULL), FIELD("options", U64, 'R', NULL), FIELD("ru", ADDRESS, 'R', NULL)};
static const char *const forms_1051[] = {"=__syscall_nr=%R00 which=%R01 upid=%R02 infop=%R03 options=%R04 ru=%R05", NULL};
static const struct text_known_field fields_1049[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("fd", U64, 'R', NULL), FIELD("buf", ADDRESS, 'R', NULL), FIELD("count", U64, 'R', NULL), FIELD("__buf_val", BYTES, 'B', NULL)};
static const char *const forms_1052[] = {"=__syscall_nr=%R00 fd=%R01 buf=%R02 count=%R03 __buf_val=%B04", "=__syscall_nr=%R00 fd=%R01 buf=%R02 count=%R03", NULL};
static const struct text_known_field fields_1050[] = {FIELD("id", S64, 'R', NULL), FIELD("ret", S64, 'R', NULL)};
static const char *const forms_1053[] = {"=id=%R00 ret=%R01", " NR %D00 = %D01", NULL};
static const struct text_known_field fields_1051[] = {FIELD("__syscall_nr", S32, 'R', NULL), FIELD("ret", S64, 'R', NULL)};
static const char *const forms_1054[] = {"=__syscall_nr=%R00 ret=%R01", " 0x%X01", NULL};
static const struct text_known_field fields_1052[] = {FIELD("pid", S32, 'R', NULL), FIELD("comm", TEXT, 's', NULL), FIELD("clone_flags", U64, 'H', NULL), FIELD("oom_score_adj", S16, 'R', NULL)};
static const char *const forms_1055[] = {" pid=%d00 comm=%s01 clone_flags=%X02 oom_score_adj=%d03", "=pid=%R00 comm=%s01 clone_flags=%H02 oom_score_adj=%R03", NULL};
static const struct text_known_field fields_1053[] = {FIELD("option", S32, 'R', NULL), FIELD("arg2", U64, 'R', NULL), FIELD("arg3", U64, 'R', NULL), FIELD("arg4", U64, 'R', NULL), FIELD("arg5", U64, 'R', NULL)};
static const char *const forms_1056[] = {" option=%d00 arg2=%D01 arg3=%D02 arg4=%D03 arg5=%D04", "=option=%R00 arg2=%R01 arg3=%R02 arg4=%R03 arg5=%R04", NULL};
static const struct text_known_field fields_1054[] = {FIELD("pid", S32, 'R', NULL), FIELD("oldcomm", TEXT, 's', NULL), FIELD("newcomm", TEXT, 's', NULL), FIELD("oom_score_adj", S16, 'R', NULL)};
static const char *const forms_1057[] = {" pid=%d00 oldcomm=%s01 newcomm=%s02 oom_score_adj=%d03", "=pid=%R00 oldcomm=%s01 newcomm=%s02 oom_score_adj=%R03", " oldcomm=%s01 newcomm=%s02 oom_score_adj=%d03", NULL};
static const struct text_known_field fields_1055[] = {FIELD("tasklet", ADDRESS, 'S', NULL), FIELD("func", ADDRESS, 'S', NULL)};
static const char *const forms_1058[] = {" tasklet=%S00 function=%S01", "=tasklet=%S00 func=%S01", NULL};
static const struct text_known_field fields_1056[] = {FIELD("net_cookie", U64, 'R', NULL), FIELD("skbaddr", ADDRESS, 'R', NULL), FIELD("skaddr", ADDRESS, 'R', NULL), FIELD("state", S32, 'w', NULL), FIELD("saddr", ANY, '?', NULL), FIELD("daddr", ANY, '?', NULL), FIELD("l3index", S32, 'R', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("family", U16, 'l', labels_55), FIELD("fin", BOOL, 'R', NULL), FIELD("syn", BOOL, 'R', NULL), FIELD("rst", BOOL, 'R', NULL), FIELD("psh", BOOL, 'R', NULL), FIELD("ack", BOOL, 'R', NULL), FIELD("keyid", U8, 'R', NULL), FIELD("rnext", U8, 'R', NULL), FIELD("maclen", U8, 'R', NULL), FIELD("src", ANY, '?', NULL), FIELD("dest", ANY, '?', NULL)};
static const char *const forms_1059[] = {"=net_cookie=%R00 skbaddr=%R01 skaddr=%R02 state=%R03 saddr=%w04 daddr=%w05 l3index=%R06 sport=%R07 dport=%R08 family=%R09 fin=%R10 syn=%R11 rst=%R12 psh=%R13 ack=%R14 keyid=%R15 rnext=%R16 maclen=%R17", " net=%D00 state=%w03 family=%l09 src=%?18 dest=%?19 L3index=%d06 [%*--] keyid=%d15 rnext=%d16 maclen=%d17", NULL};
static const struct text_known_field fields_1057[] = {FIELD("net_cookie", U64, 'R', NULL), FIELD("skaddr", ADDRESS, 'R', NULL), FIELD("state", S32, 'w', NULL), FIELD("saddr", ANY, '?', NULL), FIELD("daddr", ANY, '?', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("family", U16, 'l', labels_55), FIELD("new_sne", U32, 'R', NULL), FIELD("src", ANY, '?', NULL), FIELD("dest", ANY, '?', NULL)};
static const char *const forms_1060[] = {"=net_cookie=%R00 skaddr=%R01 state=%R02 saddr=%w03 daddr=%w04 sport=%R05 dport=%R06 family=%R07 new_sne=%R08", " net=%D00 state=%w02 family=%l07 src=%?09 dest=%?10 sne=%d08", NULL};
static const struct text_known_field fields_1058[] = {FIELD("net_cookie", U64, 'R', NULL), FIELD("skaddr", ADDRESS, 'R', NULL), FIELD("state", S32, 'w', NULL), FIELD("saddr", ANY, '?', NULL), FIELD("daddr", ANY, '?', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("family", U16, 'l', labels_55), FIELD("keyid", U8, 'R', NULL), FIELD("rnext", U8, 'R', NULL), FIELD("src", ANY, '?', NULL), FIELD("dest", ANY, '?', NULL)};
static const char *const forms_1061[] = {"=net_cookie=%R00 skaddr=%R01 state=%R02 saddr=%w03 daddr=%w04 sport=%R05 dport=%R06 family=%R07 keyid=%R08 rnext=%R09", " net=%D00 state=%w02 family=%l07 src=%?10 dest=%?11 keyid=%d08 rnext=%d09", NULL};
static const struct text_known_field fields_1059[] = {FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("saddr", ANY, '?', NULL), FIELD("daddr", ANY, '?', NULL), FIELD("src", ANY, '?', NULL), FIELD("dest", ANY, '?', NULL)};
static const char *const forms_1062[] = {"=skbaddr=%R00 saddr=%w01 daddr=%w02", " skbaddr=%p00 src=%?03 dest=%?04", " src=%?03 dest=%?04", NULL};
static const struct text_known_field fields_1060[] = {FIELD("skaddr", ADDRESS, 'R', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("family", U16, 'l', labels_55), FIELD("saddr", ANY, 'w', NULL), FIELD("daddr", ANY, 'w', NULL), FIELD("saddr_v6", ANY, '?', NULL), FIELD("daddr_v6", ANY, '?', NULL), FIELD("cong_state", U8, 'R', NULL), FIELD("saddrv6", ANY, '?', NULL), FIELD("daddrv6", ANY, '?', NULL)};
static const char *const forms_1063[] = {"=skaddr=%R00 sport=%R01 dport=%R02 family=%R03 saddr=%w04 daddr=%w05 saddr_v6=%w06 daddr_v6=%w07 cong_state=%R08", " family=%l03 sport=%d01 dport=%d02 saddr=%w04 daddr=%w05 saddrv6=%?09 daddrv6=%?10 cong_state=%d08", NULL};
static const struct text_known_field fields_1061[] = {FIELD("skaddr", ADDRESS, 'R', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("family", U16, 'l', labels_55), FIELD("saddr", ANY, 'w', NULL), FIELD("daddr", ANY, 'w', NULL), FIELD("saddr_v6", ANY, '?', NULL), FIELD("daddr_v6", ANY, '?', NULL), FIELD("sock_cookie", U64, 'H', NULL), FIELD("saddrv6", ANY, '?', NULL), FIELD("daddrv6", ANY, '?', NULL)};
static const char *const forms_1064[] = {"=skaddr=%R00 sport=%R01 dport=%R02 family=%R03 saddr=%w04 daddr=%w05 saddr_v6=%w06 daddr_v6=%w07 sock_cookie=%H08", "=skaddr=%R00 sport=%R01 dport=%R02 saddr=%w04 daddr=%w05 saddr_v6=%w06 daddr_v6=%w07 sock_cookie=%H08", " family=%l03 sport=%d01 dport=%d02 saddr=%w04 daddr=%w05 saddrv6=%?09 daddrv6=%?10 sock_cookie=%X08", " sport=%d01 dport=%d02 saddr=%w04 daddr=%w05 saddrv6=%?09 daddrv6=%?10 sock_cookie=%X08", NULL};
static const struct text_known_field fields_1062[] = {FIELD("net_cookie", U64, 'R', NULL), FIELD("skbaddr", ADDRESS, 'R', NULL), FIELD("skaddr", ADDRESS, 'R', NULL), FIELD("state", S32, 'w', NULL), FIELD("saddr", ANY, '?', NULL), FIELD("daddr", ANY, '?', NULL), FIELD("l3index", S32, 'R', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("family", U16, 'l', labels_55), FIELD("fin", BOOL, 'R', NULL), FIELD("syn", BOOL, 'R', NULL), FIELD("rst", BOOL, 'R', NULL), FIELD("psh", BOOL, 'R', NULL), FIELD("ack", BOOL, 'R', NULL), FIELD("src", ANY, '?', NULL), FIELD("dest", ANY, '?', NULL)};
static const char *const forms_1065[] = {"=net_cookie=%R00 skbaddr=%R01 skaddr=%R02 state=%R03 saddr=%w04 daddr=%w05 l3index=%R06 sport=%R07 dport=%R08 family=%R09 fin=%R10 syn=%R11 rst=%R12 psh=%R13 ack=%R14", " net=%D00 state=%w03 family=%l09 src=%?15 dest=%?16 L3index=%d06 [%*--]", NULL};
static const struct text_known_field fields_1063[] = {FIELD("saddr", ANY, '?', NULL), FIELD("daddr", ANY, '?', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("family", U16, 'l', labels_55), FIELD("mark", U32, 'H', NULL), FIELD("data_len", U16, 'R', NULL), FIELD("snd_nxt", U32, 'H', NULL), FIELD("snd_una", U32, 'H', NULL), FIELD("snd_cwnd", U32, 'R', NULL), FIELD("ssthresh", U32, 'R', NULL), FIELD("snd_wnd", U32, 'R', NULL), FIELD("srtt", U32, 'R', NULL), FIELD("rcv_wnd", U32, 'R', NULL), FIELD("sock_cookie", U64, 'H', NULL), FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("skaddr", ADDRESS, 'p', NULL), FIELD("src", ANY, '?', NULL), FIELD("dest", ANY, '?', NULL)};
static const char *const forms_1066[] = {"=saddr=%w00 daddr=%w01 sport=%R02 dport=%R03 family=%R04 mark=%R05 data_len=%R06 snd_nxt=%R07 snd_una=%R08 snd_cwnd=%R09 ssthresh=%R10 snd_wnd=%R11 srtt=%R12 rcv_wnd=%R13 sock_cookie=%H14 skbaddr=%R15 skaddr=%R16", " family=%l04 src=%?17 dest=%?18 mark=%x05 data_len=%d06 snd_nxt=%x07 snd_una=%x08 snd_cwnd=%d09 ssthresh=%d10 snd_wnd=%d11 srtt=%d12 rcv_wnd=%d13 sock_cookie=%X14 skbaddr=%p15 skaddr=%p16", "=saddr=%w00 daddr=%w01 sport=%R02 dport=%R03 family=%R04 mark=%R05 data_len=%R06 snd_nxt=%R07 snd_una=%R08 snd_cwnd=%R09 ssthresh=%R10 snd_wnd=%R11 srtt=%R12 rcv_wnd=%R13 sock_cookie=%H14", "=saddr=%w00 daddr=%w01 sport=%R02 dport=%R03 mark=%R05 data_len=%R06 snd_nxt=%R07 snd_una=%R08 snd_cwnd=%R09 ssthresh=%R10 snd_wnd=%R11 srtt=%R12 rcv_wnd=%R13 sock_cookie=%H14", " family=%l04 src=%?17 dest=%?18 mark=%x05 data_len=%d06 snd_nxt=%x07 snd_una=%x08 snd_cwnd=%d09 ssthresh=%d10 snd_wnd=%d11 srtt=%d12 rcv_wnd=%d13 sock_cookie=%X14", " src=%?17 dest=%?18 mark=%x05 data_len=%d06 snd_nxt=%x07 snd_una=%x08 snd_cwnd=%d09 ssthresh=%d10 snd_wnd=%d11 srtt=%d12 rcv_wnd=%d13 sock_cookie=%X14", NULL};
static const struct text_known_field fields_1064[] = {FIELD("time", S32, 'R', NULL), FIELD("rtt_us", U32, 'R', NULL), FIELD("copied", U32, 'R', NULL), FIELD("inq", U32, 'R', NULL), FIELD("space", U32, 'R', NULL), FIELD("ooo_space", U32, 'R', NULL), FIELD("rcvbuf", U32, 'R', NULL), FIELD("rcv_ssthresh", U32, 'R', NULL), FIELD("window_clamp", U32, 'R', NULL), FIELD("rcv_wnd", U32, 'R', NULL), FIELD("scaling_ratio", U8, 'R', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("family", U16, 'l', labels_55), FIELD("saddr", ANY, 'w', NULL), FIELD("daddr", ANY, 'w', NULL), FIELD("saddr_v6", ANY, '?', NULL), FIELD("daddr_v6", ANY, '?', NULL), FIELD("skaddr", ADDRESS, 'p', NULL), FIELD("sock_cookie", U64, 'H', NULL), FIELD("saddrv6", ANY, '?', NULL), FIELD("daddrv6", ANY, '?', NULL)};
static const char *const forms_1067[] = {"=time=%R00 rtt_us=%R01 copied=%R02 inq=%R03 space=%R04 ooo_space=%R05 rcvbuf=%R06 rcv_ssthresh=%R07 window_clamp=%R08 rcv_wnd=%R09 scaling_ratio=%R10 sport=%R11 dport=%R12 family=%R13 saddr=%w14 daddr=%w15 saddr_v6=%w16 daddr_v6=%w17 skaddr=%R18 sock_cookie=%H19", " time=%d00 rtt_us=%d01 copied=%d02 inq=%d03 space=%d04 ooo=%d05 scaling_ratio=%d10 rcvbuf=%d06 rcv_ssthresh=%d07 window_clamp=%d08 rcv_wnd=%d09 family=%l13 sport=%d11 dport=%d12 saddr=%w14 daddr=%w15 saddrv6=%?20 daddrv6=%?21 skaddr=%p18 sock_cookie=%X19", NULL};
static const struct text_known_field fields_1065[] = {FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("skaddr", ADDRESS, 'p', NULL), FIELD("state", S32, 'w', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("family", U16, 'l', labels_55), FIELD("saddr", ANY, 'w', NULL), FIELD("daddr", ANY, 'w', NULL), FIELD("saddr_v6", ANY, '?', NULL), FIELD("daddr_v6", ANY, '?', NULL), FIELD("err", S32, 'R', NULL), FIELD("saddrv6", ANY, '?', NULL), FIELD("daddrv6", ANY, '?', NULL)};
static const char *const forms_1068[] = {"=skbaddr=%R00 skaddr=%R01 state=%R02 sport=%R03 dport=%R04 family=%R05 saddr=%w06 daddr=%w07 saddr_v6=%w08 daddr_v6=%w09 err=%R10", " skbaddr=%p00 skaddr=%p01 family=%l05 sport=%d03 dport=%d04 saddr=%w06 daddr=%w07 saddrv6=%?11 daddrv6=%?12 state=%w02 err=%d10", "=skbaddr=%R00 skaddr=%R01 state=%R02 sport=%R03 dport=%R04 family=%R05 saddr=%w06 daddr=%w07 saddr_v6=%w08 daddr_v6=%w09", " skbaddr=%p00 skaddr=%p01 family=%l05 sport=%d03 dport=%d04 saddr=%w06 daddr=%w07 saddrv6=%?11 daddrv6=%?12 state=%w02", "=skbaddr=%R00 skaddr=%R01 state=%R02 sport=%R03 dport=%R04 saddr=%w06 daddr=%w07 saddr_v6=%w08 daddr_v6=%w09", " family=%l05 sport=%d03 dport=%d04 saddr=%w06 daddr=%w07 saddrv6=%?11 daddrv6=%?12 state=%w02", " sport=%d03 dport=%d04 saddr=%w06 daddr=%w07 saddrv6=%?11 daddrv6=%?12 state=%w02", NULL};
static const struct text_known_field fields_1066[] = {FIELD("skaddr", ADDRESS, 'R', NULL), FIELD("req", ADDRESS, 'R', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("family", U16, 'l', labels_55), FIELD("saddr", ANY, 'w', NULL), FIELD("daddr", ANY, 'w', NULL), FIELD("saddr_v6", ANY, '?', NULL), FIELD("daddr_v6", ANY, '?', NULL), FIELD("saddrv6", ANY, '?', NULL), FIELD("daddrv6", ANY, '?', NULL)};
static const char *const forms_1069[] = {"=skaddr=%R00 req=%R01 sport=%R02 dport=%R03 family=%R04 saddr=%w05 daddr=%w06 saddr_v6=%w07 daddr_v6=%w08", "=skaddr=%R00 req=%R01 sport=%R02 dport=%R03 saddr=%w05 daddr=%w06 saddr_v6=%w07 daddr_v6=%w08", " family=%l04 sport=%d02 dport=%d03 saddr=%w05 daddr=%w06 saddrv6=%?09 daddrv6=%?10", " sport=%d02 dport=%d03 saddr=%w05 daddr=%w06 saddrv6=%?09 daddrv6=%?10", NULL};
static const struct ks_label labels_123[] = {VALUE(0x0, "UNKNOWN"), {0}};
static const struct ks_label labels_124[] = {VALUE(0x19, "MAX"), VALUE(0x18, "ERROR"), VALUE(0x17, "MPTCP_RST_EMIDDLEBOX"), VALUE(0x16, "MPTCP_RST_EBADPERF"), VALUE(0x15, "MPTCP_RST_EWQ2BIG"), VALUE(0x14, "MPTCP_RST_EPROHIBIT"), VALUE(0x13, "MPTCP_RST_ERESOURCE"), VALUE(0x12, "MPTCP_RST_EMPTCP"), VALUE(0x11, "MPTCP_RST_EUNSPEC"), VALUE(0x10, "TCP_DISCONNECT_WITH_DATA"), VALUE(0xf, "TCP_KEEPALIVE_TIMEOUT"), VALUE(0xe, "TCP_STATE"), VALUE(0xd, "TCP_ABORT_ON_MEMORY"), VALUE(0xc, "TCP_ABORT_ON_LINGER"), VALUE(0xb, "TCP_ABORT_ON_CLOSE"), VALUE(0xa, "INVALID_SYN"), VALUE(0x9, "TCP_TIMEWAIT_SOCKET"), VALUE(0x8, "TCP_ABORT_ON_DATA"), VALUE(0x7, "TCP_OLD_ACK"), VALUE(0x6, "TCP_FLAGS"), VALUE(0x5, "TCP_ACK_UNSENT_DATA"), VALUE(0x4, "TCP_TOO_OLD_ACK"), VALUE(0x3, "TCP_RFC7323_PAWS"), VALUE(0x2, "TCP_INVALID_ACK_SEQUENCE"), VALUE(0x1, "NO_SOCKET"), VALUE(0x0, "NOT_SPECIFIED"), {0}};
static const struct text_known_field fields_1067[] = {FIELD("skbaddr", ADDRESS, 'p', NULL), FIELD("skaddr", ADDRESS, 'p', NULL), FIELD("state", S32, 'l', labels_123), FIELD("reason", U32, 'l', labels_124), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("family", U16, 'l', labels_55), FIELD("saddr", ANY, 'w', NULL), FIELD("daddr", ANY, 'w', NULL), FIELD("saddr_v6", ANY, '?', NULL), FIELD("daddr_v6", ANY, '?', NULL), FIELD("saddrv6", ANY, '?', NULL), FIELD("daddrv6", ANY, '?', NULL), FIELD("src", ANY, '?', NULL), FIELD("dest", ANY, '?', NULL)};
static const char *const forms_1070[] = {"=skbaddr=%R00 skaddr=%R01 state=%R02 sport=%R04 dport=%R05 family=%R06 saddr=%w07 daddr=%w08 saddr_v6=%w09 daddr_v6=%w10", "=skbaddr=%R00 skaddr=%R01 state=%R02 sport=%R04 dport=%R05 saddr=%w07 daddr=%w08 saddr_v6=%w09 daddr_v6=%w10", " family=%l06 sport=%d04 dport=%d05 saddr=%w07 daddr=%w08 saddrv6=%?11 daddrv6=%?12 state=%l02", " sport=%d04 dport=%d05 saddr=%w07 daddr=%w08 saddrv6=%?11 daddrv6=%?12 state=%l02", "=skbaddr=%R00 skaddr=%R01 state=%R02 reason=%R03 saddr=%w07 daddr=%w08", " skbaddr=%p00 skaddr=%p01 src=%?13 dest=%?14 state=%l02 reason=%l03", NULL};
static const struct text_known_field fields_1068[] = {FIELD("skb_addr", ADDRESS, 'p', NULL), FIELD("skb_len", S32, 'R', NULL), FIELD("msg_left", S32, 'R', NULL), FIELD("size_goal", S32, 'R', NULL)};
static const char *const forms_1071[] = {" skb_addr %p00 skb_len %d01 msg_left %d02 size_goal %d03", "=skb_addr=%R00 skb_len=%R01 msg_left=%R02 size_goal=%R03", NULL};
static const struct text_known_field fields_1069[] = {FIELD("start_pfn", U64, 'R', NULL), FIELD("end_pfn", U64, 'R', NULL), FIELD("fin_pfn", U64, 'R', NULL), FIELD("ret", ANY, '?', NULL)};
static const char *const forms_1072[] = {" start_pfn=0x%X00 end_pfn=0x%X01 fin_pfn=0x%X02 ret=%?03", "=start_pfn=%R00 end_pfn=%R01 fin_pfn=%R02", NULL};
static const struct text_known_field fields_1070[] = {FIELD("tz_id", S32, 'R', NULL), FIELD("actor_id", S32, 'R', NULL), FIELD("req_power", U32, 'R', NULL), FIELD("granted_power", U32, 'R', NULL)};
static const char *const forms_1073[] = {" thermal_zone_id=%d00 actor_id=%d01 req_power=%d02 granted_power=%d03", "=tz_id=%R00 actor_id=%R01 req_power=%R02 granted_power=%R03", NULL};
static const struct text_known_field fields_1071[] = {FIELD("tz_id", S32, 'R', NULL), FIELD("req_power", ANY, '?', NULL), FIELD("total_req_power", U32, 'R', NULL), FIELD("granted_power", ANY, '?', NULL), FIELD("total_granted_power", U32, 'R', NULL), FIELD("num_actors", U64, 'R', NULL), FIELD("power_range", U32, 'R', NULL), FIELD("max_allocatable_power", U32, 'R', NULL), FIELD("current_temp", S32, 'R', NULL), FIELD("delta_temp", S32, 'R', NULL)};
static const char *const forms_1074[] = {" thermal_zone_id=%d00 req_power={%*--} total_req_power=%d02 granted_power={%*--} total_granted_power=%d04 power_range=%d06 max_allocatable_power=%d07 current_temperature=%d08 delta_temperature=%d09", "=tz_id=%R00 req_power=%w01 total_req_power=%R02 granted_power=%w03 total_granted_power=%R04 num_actors=%R05 power_range=%R06 max_allocatable_power=%R07 current_temp=%R08 delta_temp=%R09", " thermal_zone_id=%d00 total_req_power=%d02 total_granted_power=%d04 power_range=%d06 max_allocatable_power=%d07 current_temperature=%d08 delta_temperature=%d09", "=tz_id=%R00 total_req_power=%R02 total_granted_power=%R04 num_actors=%R05 power_range=%R06 max_allocatable_power=%R07 current_temp=%R08 delta_temp=%R09", NULL};
static const struct text_known_field fields_1072[] = {FIELD("tz_id", S32, 'R', NULL), FIELD("err", S32, 'R', NULL), FIELD("err_integral", S32, 'R', NULL), FIELD("p", S64, 'R', NULL), FIELD("i", S64, 'R', NULL), FIELD("d", S64, 'R', NULL), FIELD("output", S32, 'R', NULL)};
static const char *const forms_1075[] = {" thermal_zone_id=%d00 err=%d01 err_integral=%d02 p=%D03 i=%D04 d=%D05 output=%d06", "=tz_id=%R00 err=%R01 err_integral=%R02 p=%R03 i=%R04 d=%R05 output=%R06", NULL};
static const struct text_known_field fields_1073[] = {FIELD("type", TEXT, 's', NULL), FIELD("freq", U64, 'R', NULL), FIELD("busy_time", U32, 'R', NULL), FIELD("total_time", U32, 'R', NULL), FIELD("load", U32, 'R', NULL), FIELD("dynamic_power", U32, 'R', NULL), FIELD("static_power", U32, 'R', NULL), FIELD("power", U32, 'R', NULL)};
static const char *const forms_1076[] = {" type=%s00 freq=%D01 load=%d04 dynamic_power=%d05 static_power=%d06 power=%d07", "=type=%s00 freq=%R01 load=%R04 dynamic_power=%R05 static_power=%R06 power=%R07", "=type=%s00 freq=%R01 busy_time=%R02 total_time=%R03 power=%R07", " type=%s00 freq=%D01 load=%d04 power=%d07", NULL};
static const struct text_known_field fields_1074[] = {FIELD("type", TEXT, 's', NULL), FIELD("freq", U32, 'R', NULL), FIELD("cdev_state", U64, 'R', NULL), FIELD("power", U32, 'R', NULL)};
static const char *const forms_1077[] = {" type=%s00 freq=%d01 cdev_state=%D02 power=%d03", "=type=%s00 freq=%R01 cdev_state=%R02 power=%R03", NULL};
static const struct text_known_field fields_1075[] = {FIELD("thermal_zone", TEXT, 's', NULL), FIELD("id", S32, 'R', NULL), FIELD("temp_prev", S32, 'R', NULL), FIELD("temp", S32, 'R', NULL)};
static const char *const forms_1078[] = {" thermal_zone=%s00 id=%d01 temp_prev=%d02 temp=%d03", "=thermal_zone=%s00 id=%R01 temp_prev=%R02 temp=%R03", NULL};
static const struct ks_label labels_125[] = {VALUE(0x0, "ACTIVE"), VALUE(0x1, "PASSIVE"), VALUE(0x2, "HOT"), VALUE(0x3, "CRITICAL"), {0}};
static const struct text_known_field fields_1076[] = {FIELD("thermal_zone", TEXT, 's', NULL), FIELD("id", S32, 'R', NULL), FIELD("trip", S32, 'R', NULL), FIELD("trip_type", U32, 'l', labels_125)};
static const char *const forms_1079[] = {" thermal_zone=%s00 id=%d01 trip=%d02 trip_type=%l03", "=thermal_zone=%s00 id=%R01 trip=%R02 trip_type=%R03", NULL};
static const struct text_known_field fields_1077[] = {FIELD("comm", TEXT, 'w', NULL), FIELD("start", U64, 'n', NULL), FIELD("duration", U64, 'R', NULL), FIELD("pid", S32, 'R', NULL)};
static const char *const forms_1080[] = {"=comm=%s00 start=%R01 duration=%R02 pid=%R03", " %w00:%d03 start %n01 duration %D02 ns", NULL};
static const struct ks_label labels_126[] = {VALUE(0x20, "RCU_EXP"), VALUE(0x10, "RCU"), VALUE(0x8, "CLOCK_UNSTABLE"), VALUE(0x4, "SCHED"), VALUE(0x2, "PERF_EVENTS"), VALUE(0x1, "POSIX_TIMER"), VALUE(0x0, "NONE"), {0}};
static const struct text_known_field fields_1078[] = {FIELD("success", S32, 'R', NULL), FIELD("dependency", S32, 'l', labels_126)};
static const char *const forms_1081[] = {" success=%d00 dependency=%l01", "=success=%R00 dependency=%R01", NULL};
static const struct text_known_field fields_1079[] = {FIELD("is_idle", BOOL, 'R', NULL), FIELD("cpu", U32, 'R', NULL)};
static const char *const forms_1082[] = {" is_idle=%d00 cpu=%d01", "=is_idle=%R00 cpu=%R01", NULL};
static const struct text_known_field fields_1080[] = {FIELD("timer", ADDRESS, 'p', NULL)};
static const char *const forms_1083[] = {" timer=%p00", "=timer=%R00", NULL};
static const struct text_known_field fields_1081[] = {FIELD("timer", ADDRESS, 'p', NULL), FIELD("now", U64, 'R', NULL), FIELD("function", ADDRESS, 'S', NULL), FIELD("baseclk", U64, 'R', NULL)};
static const char *const forms_1084[] = {" timer=%p00 function=%S02 now=%D01 baseclk=%D03", "=timer=%R00 now=%R01 function=%S02 baseclk=%R03", NULL};
static const struct text_known_field fields_1082[] = {FIELD("timer", ADDRESS, 'p', NULL), FIELD("function", ADDRESS, 'S', NULL), FIELD("expires", U64, 'R', NULL), FIELD("bucket_expiry", U64, 'R', NULL), FIELD("now", U64, 'R', NULL), FIELD("flags", U32, 'w', NULL), FIELD("timeout", ANY, 'R', NULL), FIELD("cpu", ANY, 'R', NULL), FIELD("idx", ANY, 'R', NULL)};
static const char *const forms_1085[] = {" timer=%p00 function=%S01 expires=%D02 [timeout=%D06] bucket_expiry=%D03 cpu=%d07 idx=%d08 flags=%w05", " timer=%p00 function=%S01 expires=%D02 [timeout=%D06] cpu=%d07 idx=%d08 flags=%w05", "=timer=%R00 function=%S01 expires=%R02 bucket_expiry=%R03 now=%R04 flags=%R05", "=timer=%R00 function=%S01 expires=%R02 now=%R04 flags=%R05", NULL};
static const struct ks_label labels_127[] = {VALUE(0x2, "user-ret"), VALUE(0x1, "thread"), VALUE(0x0, "irq"), {0}};
static const struct text_known_field fields_1083[] = {FIELD("seqnum", U32, 'R', NULL), FIELD("context", S32, 'w', labels_127), FIELD("timer_latency", U64, 'R', NULL)};
static const char *const forms_1086[] = {"=seqnum=%R00 context=%R01 timer_latency=%R02", " seq:%d00\tcontext:%d01\ttimer_latency:%D02", " #%d00%_--context%_--%c01 timer_latency %D02 ns", NULL};
static const struct text_known_field fields_1084[] = {FIELD("timer_latency", U64, 'R', NULL), FIELD("seqnum", U32, 'R', NULL), FIELD("context", S32, 'R', NULL)};
static const char *const forms_1087[] = {" timer_latency=%D00 seqnum=%d01 context=%d02", "=timer_latency=%R00 seqnum=%R01 context=%R02", NULL};
static const struct ks_label labels_128[] = {VALUE(0x5, "remote wrong CPU"), VALUE(0x4, "remote IPI send"), VALUE(0x3, "local MM shootdown"), FORMER(0x4, "remote ipi send"), FORMER(0x3, "local mm shootdown"), VALUE(0x2, "local shootdown"), VALUE(0x1, "remote shootdown"), VALUE(0x0, "flush on task switch"), {0}};
static const struct text_known_field fields_1085[] = {FIELD("reason", S32, 'R', labels_128), FIELD("pages", U64, 'R', NULL)};
static const char *const forms_1088[] = {" pages:%D01 reason:%*-- (%d00)", "=reason=%R00 pages=%R01", NULL};
static const struct ks_label labels_129[] = {VALUE(0x2, "Fatal"), VALUE(0x1, "Warning"), {0}};
static const struct ks_label labels_130[] = {VALUE(0x78, "NO_APPLICATION_PROTOCOL"), VALUE(0x74, "CERTIFICATE_REQUIRED"), VALUE(0x73, "UNKNOWN_PSK_IDENTITY"), VALUE(0x71, "BAD_CERTIFICATE_STATUS_RESPONSE"), VALUE(0x70, "UNRECOGNIZED_NAME"), VALUE(0x6e, "UNSUPPORTED_EXTENSION"), VALUE(0x6d, "MISSING_EXTENSION"), VALUE(0x5a, "USER_CANCELED"), VALUE(0x56, "INAPPROPRIATE_FALLBACK"), VALUE(0x50, "INTERNAL_ERROR"), VALUE(0x47, "INSUFFICIENT_SECURITY"), VALUE(0x46, "PROTOCOL_VERSION"), VALUE(0x34, "TOO_MANY_CIDS_REQUESTED"), VALUE(0x33, "DECRYPT_ERROR"), VALUE(0x32, "DECODE_ERROR"), VALUE(0x31, "ACCESS_DENIED"), VALUE(0x30, "UNKNOWN_CA"), VALUE(0x2f, "ILLEGAL_PARAMETER"), VALUE(0x2e, "CERTIFICATE_UNKNOWN"), VALUE(0x2d, "CERTIFICATE_EXPIRED"), VALUE(0x2c, "CERTIFICATE_REVOKED"), VALUE(0x2b, "UNSUPPORTED_CERTIFICATE"), VALUE(0x2a, "BAD_CERTIFICATE"), VALUE(0x28, "HANDSHAKE_FAILURE"), VALUE(0x16, "RECORD_OVERFLOW"), VALUE(0x14, "BAD_RECORD_MAC"), VALUE(0xa, "UNEXPECTED_MESSAGE"), VALUE(0x0, "CLOSE_NOTIFY"), {0}};
static const struct text_known_field fields_1086[] = {FIELD("saddr", ANY, '?', NULL), FIELD("daddr", ANY, '?', NULL), FIELD("netns_ino", U32, 'R', NULL), FIELD("level", U64, 'l', labels_129), FIELD("description", U64, 'l', labels_130), FIELD("src", ANY, '?', NULL), FIELD("dest", ANY, '?', NULL)};
static const char *const forms_1089[] = {"=saddr=%w00 daddr=%w01 netns_ino=%R02 level=%R03 description=%R04", " src=%?05 dest=%?06 %l03: %l04", NULL};
static const struct ks_label labels_131[] = {VALUE(0x1a, "ACK"), VALUE(0x19, "TLS12_CID"), VALUE(0x18, "HEARTBEAT"), VALUE(0x17, "DATA"), VALUE(0x16, "HANDSHAKE"), VALUE(0x15, "ALERT"), VALUE(0x14, "CHANGE_CIPHER_SPEC"), {0}};
static const struct text_known_field fields_1087[] = {FIELD("saddr", ANY, '?', NULL), FIELD("daddr", ANY, '?', NULL), FIELD("netns_ino", U32, 'R', NULL), FIELD("type", U64, 'l', labels_131), FIELD("src", ANY, '?', NULL), FIELD("dest", ANY, '?', NULL)};
static const char *const forms_1090[] = {"=saddr=%w00 daddr=%w01 netns_ino=%R02 type=%R03", " src=%?04 dest=%?05 %l03", NULL};
static const struct text_known_field fields_1088[] = {FIELD("child", ADDRESS, 'p', NULL), FIELD("parent", ADDRESS, 'p', NULL), FIELD("lvl", U32, 'R', NULL), FIELD("numa_node", U32, 'R', NULL), FIELD("capacity", U32, 'R', NULL), FIELD("num_children", U32, 'R', NULL), FIELD("groupmask", U32, 'H', NULL)};
static const char *const forms_1091[] = {"=child=%R00 parent=%R01 lvl=%R02 numa_node=%R03 capacity=%R04 num_children=%R05 groupmask=%H06", " group=%p00 groupmask=%x06 parent=%p01 lvl=%d02 numa=%d03 capacity=%d04 num_children=%d05", "=child=%R00 parent=%R01 lvl=%R02 numa_node=%R03 num_children=%R05 groupmask=%H06", " group=%p00 groupmask=%x06 parent=%p01 lvl=%d02 numa=%d03 num_children=%d05", NULL};
static const struct text_known_field fields_1089[] = {FIELD("parent", ADDRESS, 'p', NULL), FIELD("cpu", U32, 'R', NULL), FIELD("lvl", U32, 'R', NULL), FIELD("numa_node", U32, 'R', NULL), FIELD("capacity", U32, 'R', NULL), FIELD("num_children", U32, 'R', NULL), FIELD("groupmask", U32, 'H', NULL)};
static const char *const forms_1092[] = {"=parent=%R00 cpu=%R01 lvl=%R02 numa_node=%R03 capacity=%R04 num_children=%R05 groupmask=%H06", " cpu=%d01 groupmask=%x06 parent=%p00 lvl=%d02 numa=%d03 capacity=%d04 num_children=%d05", "=parent=%R00 cpu=%R01 lvl=%R02 numa_node=%R03 num_children=%R05 groupmask=%H06", " cpu=%d01 groupmask=%x06 parent=%p00 lvl=%d02 numa=%d03 num_children=%d05", NULL};
static const struct text_known_field fields_1090[] = {FIELD("wakeup", U64, 'R', NULL), FIELD("parent", ADDRESS, 'p', NULL), FIELD("cpu", U32, 'R', NULL)};
static const char *const forms_1093[] = {" cpu=%d02 parent=%p01 wakeup=%D00", "=wakeup=%R00 parent=%R01 cpu=%R02", NULL};
static const struct text_known_field fields_1091[] = {FIELD("nextevt", U64, 'R', NULL), FIELD("wakeup", U64, 'R', NULL), FIELD("parent", ADDRESS, 'p', NULL), FIELD("cpu", U32, 'R', NULL)};
static const char *const forms_1094[] = {" cpu=%d03 parent=%p02 nextevt=%D00 wakeup=%D01", "=nextevt=%R00 wakeup=%R01 parent=%R02 cpu=%R03", NULL};
static const struct text_known_field fields_1092[] = {FIELD("group", ADDRESS, 'p', NULL), FIELD("lvl", U32, 'R', NULL), FIELD("numa_node", U32, 'R', NULL)};
static const char *const forms_1095[] = {"=group=%R00 lvl=%R01 numa_node=%R02", " group=%p00 lvl=%d01 numa=%d02", NULL};
static const struct text_known_field fields_1093[] = {FIELD("group", ADDRESS, 'p', NULL), FIELD("parent", ADDRESS, 'p', NULL), FIELD("lvl", U32, 'R', NULL), FIELD("numa_node", U32, 'R', NULL), FIELD("childmask", U32, 'H', NULL), FIELD("active", U8, 'H', NULL), FIELD("migrator", U8, 'H', NULL)};
static const char *const forms_1096[] = {"=group=%R00 parent=%R01 lvl=%R02 numa_node=%R03 childmask=%H04 active=%H05 migrator=%H06", " group=%p00 lvl=%d02 numa=%d03 active=%x05 migrator=%x06 parent=%p01 childmask=%x04", NULL};
static const struct text_known_field fields_1094[] = {FIELD("group", ADDRESS, 'p', NULL), FIELD("lvl", U32, 'R', NULL)};
static const char *const forms_1097[] = {" group=%p00 lvl=%d01", "=group=%R00 lvl=%R01", NULL};
static const struct text_known_field fields_1095[] = {FIELD("child", ADDRESS, 'p', NULL), FIELD("group", ADDRESS, 'p', NULL), FIELD("nextevt", U64, 'R', NULL), FIELD("group_next_expiry", U64, 'R', NULL), FIELD("child_evt_expiry", U64, 'R', NULL), FIELD("group_lvl", U32, 'R', NULL), FIELD("child_evtcpu", U32, 'R', NULL), FIELD("child_active", U8, 'H', NULL), FIELD("group_active", U8, 'H', NULL)};
static const char *const forms_1098[] = {"=child=%R00 group=%R01 nextevt=%R02 group_next_expiry=%R03 child_evt_expiry=%R04 group_lvl=%R05 child_evtcpu=%R06 child_active=%H07 group_active=%H08", " child=%p00 group=%p01 group_lvl=%d05 child_active=%x07 group_active=%x08 nextevt=%D02 next_expiry=%D03 child_evt_expiry=%D04 child_evtcpu=%d06", NULL};
static const struct text_known_field fields_1096[] = {FIELD("name", TEXT, 's', NULL), FIELD("bdi_id", U64, 'R', NULL), FIELD("ino", U64, 'R', NULL), FIELD("memcg_id", U32, 'R', NULL), FIELD("cgroup_ino", U64, 'R', NULL), FIELD("page_cgroup_ino", U64, 'R', NULL)};
static const char *const forms_1099[] = {"=name=%s00 bdi_id=%R01 ino=%R02 memcg_id=%R03 cgroup_ino=%R04 page_cgroup_ino=%R05", "=name=%s00 bdi_id=%R01 ino=%R02 cgroup_ino=%R04 page_cgroup_ino=%R05 memcg_id=%R03", " bdi %s00[%D01]: ino=%D02 memcg_id=%d03 cgroup_ino=%D04 page_cgroup_ino=%D05", NULL};
static const struct text_known_field fields_1097[] = {FIELD("mr", TEXT, 's', NULL), FIELD("hash", TEXT, 's', NULL), FIELD("d", ANY, 'w', NULL)};
static const char *const forms_1100[] = {"=mr=%s00 hash=%s01 d=%w02", " [%s00] %s01:%w02", NULL};
static const struct text_known_field fields_1098[] = {FIELD("mr", TEXT, 's', NULL), FIELD("rc", S32, 'R', NULL)};
static const char *const forms_1101[] = {"=mr=%s00 rc=%R01", " [%s00] %*--:%d01", NULL};
static const struct text_known_field fields_1099[] = {FIELD("rc", S32, 'R', NULL), FIELD("sport", U16, 'R', NULL), FIELD("dport", U16, 'R', NULL), FIELD("family", U16, 'l', labels_55), FIELD("saddr", ANY, '?', NULL), FIELD("daddr", ANY, '?', NULL), FIELD("lport", U16, 'R', NULL), FIELD("src", ANY, '?', NULL), FIELD("dest", ANY, '?', NULL)};
static const char *const forms_1102[] = {"=rc=%R00 sport=%R01 dport=%R02 family=%R03 saddr=%w04 daddr=%w05", " rc=%d00 family=%l03 src=%?07 dest=%?08", "=rc=%R00 lport=%R06", " rc=%d00 port=%d06", NULL};
static const struct text_known_field fields_1100[] = {FIELD("iova", U64, 'R', NULL), FIELD("size", U64, 'R', NULL), FIELD("unmapped_size", U64, 'R', NULL)};
static const char *const forms_1103[] = {" IOMMU: iova=0x%X00 - 0x%X-- size=%D01 unmapped_size=%D02", " IOMMU: iova=0x%X00 size=%D01 unmapped_size=%D02", "=iova=%R00 size=%R01 unmapped_size=%R02", NULL};
static const struct text_known_field fields_1101[] = {FIELD("dummy", S32, 'R', NULL)};
static const char *const forms_1104[] = {"=dummy=%R00", " %*--", NULL};
static const struct ks_label labels_132[] = {VALUE(0x1, "Write"), VALUE(0x0, "Read"), {0}};
static const struct ks_label labels_133[] = {VALUE(0x1, "GPA"), VALUE(0x0, "GVA"), {0}};
static const struct text_known_field fields_1102[] = {FIELD("gva", U64, 'H', NULL), FIELD("gpa", U64, 'H', NULL), FIELD("write", BOOL, 'c', labels_132), FIELD("gpa_match", BOOL, 'c', labels_133)};
static const char *const forms_1105[] = {"=gva=%R00 gpa=%R01 write=%R02 gpa_match=%R03", " gva %X00 gpa %X01 %c02 %c03", NULL};
static const struct text_known_field fields_1103[] = {FIELD("irq", U32, 'R', NULL), FIELD("is_managed", BOOL, 'R', NULL), FIELD("can_reserve", BOOL, 'R', NULL), FIELD("reserve", BOOL, 'R', NULL)};
static const char *const forms_1106[] = {" irq=%d00 is_managed=%d01 can_reserve=%d02 reserve=%d03", "=irq=%R00 is_managed=%R01 can_reserve=%R02 reserve=%R03", NULL};
static const struct text_known_field fields_1104[] = {FIELD("irq", U32, 'R', NULL), FIELD("vector", U32, 'R', NULL), FIELD("reserved", BOOL, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_1107[] = {" irq=%d00 vector=%d01 reserved=%d02 ret=%d03", "=irq=%R00 vector=%R01 reserved=%R02 ret=%R03", NULL};
static const struct text_known_field fields_1105[] = {FIELD("irq", U32, 'R', NULL), FIELD("vector", U32, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_1108[] = {" irq=%d00 vector=%d01 ret=%d02", "=irq=%R00 vector=%R01 ret=%R02", NULL};
static const struct text_known_field fields_1106[] = {FIELD("irq", U32, 'R', NULL), FIELD("vector", U32, 'R', NULL), FIELD("cpu", U32, 'R', NULL), FIELD("prev_vector", U32, 'R', NULL), FIELD("prev_cpu", U32, 'R', NULL)};
static const char *const forms_1109[] = {" irq=%d00 vector=%d01 cpu=%d02 prev_vector=%d03 prev_cpu=%d04", "=irq=%R00 vector=%R01 cpu=%R02 prev_vector=%R03 prev_cpu=%R04", NULL};
static const struct text_known_field fields_1107[] = {FIELD("irq", U32, 'R', NULL), FIELD("vector", U32, 'R', NULL), FIELD("cpu", U32, 'R', NULL), FIELD("apicdest", U32, 'R', NULL)};
static const char *const forms_1110[] = {" irq=%d00 vector=%d01 cpu=%d02 apicdest=0x%x03", "=irq=%R00 vector=%R01 cpu=%R02 apicdest=%R03", NULL};
static const struct text_known_field fields_1108[] = {FIELD("irq", U32, 'R', NULL), FIELD("cpu", U32, 'R', NULL), FIELD("vector", U32, 'R', NULL), FIELD("is_managed", BOOL, 'R', NULL)};
static const char *const forms_1111[] = {" irq=%d00 cpu=%d01 vector=%d02 is_managed=%d03", "=irq=%R00 cpu=%R01 vector=%R02 is_managed=%R03", NULL};
static const struct text_known_field fields_1109[] = {FIELD("irq", U32, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_1112[] = {" irq=%d00 ret=%d01", "=irq=%R00 ret=%R01", NULL};
static const struct text_known_field fields_1110[] = {FIELD("irq", U32, 'R', NULL), FIELD("is_legacy", BOOL, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_1113[] = {" irq=%d00 is_legacy=%d01 ret=%d02", "=irq=%R00 is_legacy=%R01 ret=%R02", NULL};
static const struct text_known_field fields_1111[] = {FIELD("irq", U32, 'R', NULL), FIELD("is_managed", BOOL, 'R', NULL), FIELD("has_reserved", BOOL, 'R', NULL)};
static const char *const forms_1114[] = {" irq=%d00 is_managed=%d01 has_reserved=%d02", "=irq=%R00 is_managed=%R01 has_reserved=%R02", NULL};
static const struct ks_label labels_134[] = {VALUE(0x2, "SEQPACKET"), VALUE(0x1, "STREAM"), {0}};
static const struct ks_label labels_135[] = {VALUE(0x7, "CREDIT_REQUEST"), VALUE(0x6, "CREDIT_UPDATE"), VALUE(0x5, "RW"), VALUE(0x4, "SHUTDOWN"), VALUE(0x3, "RST"), VALUE(0x2, "RESPONSE"), VALUE(0x1, "REQUEST"), VALUE(0x0, "INVALID"), {0}};
static const struct text_known_field fields_1112[] = {FIELD("src_cid", U32, 'R', NULL), FIELD("src_port", U32, 'R', NULL), FIELD("dst_cid", U32, 'R', NULL), FIELD("dst_port", U32, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("type", U16, 'l', labels_134), FIELD("op", U16, 'l', labels_135), FIELD("flags", U32, 'H', NULL), FIELD("zcopy", BOOL, 'c', labels_3)};
static const char *const forms_1115[] = {"=src_cid=%R00 src_port=%R01 dst_cid=%R02 dst_port=%R03 len=%R04 type=%R05 op=%R06 flags=%R07 zcopy=%R08", " %d00:%d01 -> %d02:%d03 len=%d04 type=%l05 op=%l06 flags=%x07 zcopy=%c08", NULL};
static const struct text_known_field fields_1113[] = {FIELD("src_cid", U32, 'R', NULL), FIELD("src_port", U32, 'R', NULL), FIELD("dst_cid", U32, 'R', NULL), FIELD("dst_port", U32, 'R', NULL), FIELD("len", U32, 'R', NULL), FIELD("type", U16, 'l', labels_134), FIELD("op", U16, 'l', labels_135), FIELD("flags", U32, 'H', NULL), FIELD("buf_alloc", U32, 'R', NULL), FIELD("fwd_cnt", U32, 'R', NULL)};
static const char *const forms_1116[] = {"=src_cid=%R00 src_port=%R01 dst_cid=%R02 dst_port=%R03 len=%R04 type=%R05 op=%R06 flags=%R07 buf_alloc=%R08 fwd_cnt=%R09", " %d00:%d01 -> %d02:%d03 len=%d04 type=%l05 op=%l06 flags=%x07 buf_alloc=%d08 fwd_cnt=%d09", NULL};
static const struct text_known_field fields_1114[] = {FIELD("addr", U64, 'R', NULL), FIELD("total_vm", U64, 'R', NULL), FIELD("flags", U64, 'R', NULL), FIELD("length", U64, 'R', NULL), FIELD("low_limit", U64, 'R', NULL), FIELD("high_limit", U64, 'R', NULL), FIELD("align_mask", U64, 'R', NULL), FIELD("align_offset", U64, 'R', NULL), FIELD("err", ANY, 'R', NULL)};
static const char *const forms_1117[] = {"=addr=%R00 total_vm=%R01 flags=%R02 length=%R03 low_limit=%R04 high_limit=%R05 align_mask=%R06 align_offset=%R07", " addr=0x%w00 err=%D08 total_vm=0x%X01 flags=0x%X02 len=0x%X03 lo=0x%X04 hi=0x%X05 mask=0x%X06 ofs=0x%X07", NULL};
static const struct text_known_field fields_1115[] = {FIELD("mt", ADDRESS, 'p', NULL), FIELD("start", U64, 'R', NULL), FIELD("end", U64, 'R', NULL)};
static const char *const forms_1118[] = {" mt_mod %p00, (NULL), SNULL, %D01, %D02,", "=mt=%R00 start=%R01 end=%R02", NULL};
static const struct text_known_field fields_1116[] = {FIELD("mt", ADDRESS, 'p', NULL), FIELD("vma", ADDRESS, 'p', NULL), FIELD("vm_start", U64, 'R', NULL), FIELD("vm_end", U64, 'R', NULL)};
static const char *const forms_1119[] = {"=mt=%R00 vma=%R01 vm_start=%R02 vm_end=%R03", " mt_mod %p00, (%p01), STORE, %D02, %D03,", NULL};
static const struct text_known_field fields_1117[] = {FIELD("relid", U32, 'R', NULL)};
static const char *const forms_1120[] = {" relid 0x%x00", "=relid=%R00", NULL};
static const struct text_known_field fields_1118[] = {FIELD("child_relid", U32, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_1121[] = {" sending child_relid 0x%x00, ret %d01", "=child_relid=%R00 ret=%R01", NULL};
static const struct text_known_field fields_1119[] = {FIELD("msgnumber", U32, 'R', NULL), FIELD("gpadl", U32, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_1122[] = {" sending msgnumber %d00, gpadl 0x%x01, ret %d02", "=msgnumber=%R00 gpadl=%R01 ret=%R02", NULL};
static const struct text_known_field fields_1120[] = {FIELD("child_relid", U32, 'R', NULL), FIELD("gpadl", U32, 'R', NULL), FIELD("range_buflen", U16, 'R', NULL), FIELD("rangecount", U16, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_1123[] = {" sending child_relid 0x%x00, gpadl 0x%x01, range_buflen %d02 rangecount %d03, ret %d04", "=child_relid=%R00 gpadl=%R01 range_buflen=%R02 rangecount=%R03 ret=%R04", NULL};
static const struct text_known_field fields_1121[] = {FIELD("ver", U32, 'R', NULL), FIELD("target_vcpu", U32, 'R', NULL), FIELD("ret", S32, 'R', NULL), FIELD("int_page", U64, 'H', NULL), FIELD("mon_page1", U64, 'H', NULL), FIELD("mon_page2", U64, 'H', NULL)};
static const char *const forms_1124[] = {" sending vmbus_version_requested %d00, target_vcpu 0x%x01, pages %X03:%X04:%X05, ret %d02", "=ver=%R00 target_vcpu=%R01 ret=%R02 int_page=%H03 mon_page1=%H04 mon_page2=%H05", NULL};
static const struct text_known_field fields_1122[] = {FIELD("msgtype", U32, 'R', NULL)};
static const char *const forms_1125[] = {" msgtype=%d00", "=msgtype=%R00", NULL};
static const struct text_known_field fields_1123[] = {FIELD("child_relid", U32, 'R', NULL), FIELD("gpadl", U32, 'R', NULL), FIELD("status", U32, 'R', NULL)};
static const char *const forms_1126[] = {" child_relid 0x%x00, gpadl 0x%x01, creation_status %d02", "=child_relid=%R00 gpadl=%R01 status=%R02", NULL};
static const struct text_known_field fields_1124[] = {FIELD("gpadl", U32, 'R', NULL)};
static const char *const forms_1127[] = {" gpadl 0x%x00", "=gpadl=%R00", NULL};
static const struct text_known_field fields_1125[] = {FIELD("child_relid", U32, 'R', NULL), FIELD("status", U32, 'R', NULL)};
static const char *const forms_1128[] = {" child_relid 0x%x00, status %d01", "=child_relid=%R00 status=%R01", NULL};
static const struct text_known_field fields_1126[] = {FIELD("child_relid", U32, 'R', NULL), FIELD("monitorid", U8, 'R', NULL), FIELD("is_ddc_int", U16, 'R', NULL), FIELD("connection_id", U32, 'R', NULL), FIELD("if_type", TEXT, 'w', NULL), FIELD("if_instance", TEXT, 'w', NULL), FIELD("chn_flags", U16, 'R', NULL), FIELD("mmio_mb", U16, 'R', NULL), FIELD("sub_idx", U16, 'R', NULL)};
static const char *const forms_1129[] = {" child_relid 0x%x00, monitorid 0x%x01, is_dedicated %d02, connection_id 0x%x03, if_type %w04, if_instance %w05, chn_flags 0x%x06, mmio_megabytes %d07, sub_channel_index %d08", "=child_relid=%R00 monitorid=%R01 is_ddc_int=%R02 connection_id=%R03 if_type=%s04 if_instance=%s05 chn_flags=%R06 mmio_mb=%R07 sub_idx=%R08", NULL};
static const struct text_known_field fields_1127[] = {FIELD("child_relid", U32, 'R', NULL)};
static const char *const forms_1130[] = {" child_relid 0x%x00", "=child_relid=%R00", NULL};
static const struct text_known_field fields_1128[] = {FIELD("child_relid", U32, 'R', NULL), FIELD("openid", U32, 'R', NULL), FIELD("status", U32, 'R', NULL)};
static const char *const forms_1131[] = {" child_relid 0x%x00, openid %d01, status %d02", "=child_relid=%R00 openid=%R01 status=%R02", NULL};
static const struct text_known_field fields_1129[] = {FIELD("ver", U8, 'R', NULL)};
static const char *const forms_1132[] = {" version_supported %d00", "=ver=%R00", NULL};
static const struct text_known_field fields_1130[] = {FIELD("child_relid", U32, 'R', NULL), FIELD("openid", U32, 'R', NULL), FIELD("gpadlhandle", U32, 'R', NULL), FIELD("target_vp", U32, 'R', NULL), FIELD("offset", U32, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_1133[] = {" sending child_relid 0x%x00, openid %d01, gpadlhandle 0x%x02, target_vp 0x%x03, offset 0x%x04, ret %d05", "=child_relid=%R00 openid=%R01 gpadlhandle=%R02 target_vp=%R03 offset=%R04 ret=%R05", NULL};
static const char *const forms_1134[] = {" sending ret %d00", "=ret=%R00", NULL};
static const struct text_known_field fields_1131[] = {FIELD("child_relid", U32, 'R', NULL), FIELD("target_vp", U32, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_1135[] = {" binding child_relid 0x%x00 to target_vp 0x%x01, ret %d02", "=child_relid=%R00 target_vp=%R01 ret=%R02", NULL};
static const struct text_known_field fields_1132[] = {FIELD("guest_id", TEXT, 'w', NULL), FIELD("host_id", TEXT, 'w', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_1136[] = {" sending guest_endpoint_id %w00, host_service_id %w01, ret %d02", "=guest_id=%s00 host_id=%s01 ret=%R02", NULL};
static const struct text_known_field fields_1133[] = {FIELD("child_relid", U32, 'R', NULL), FIELD("gpadl", U32, 'R', NULL), FIELD("ret", S32, 'R', NULL)};
static const char *const forms_1137[] = {" sending child_relid 0x%x00, gpadl 0x%x01, ret %d02", "=child_relid=%R00 gpadl=%R01 ret=%R02", NULL};
static const char *const forms_1138[] = {"=prev_pid=%R00 next_pid=%R01 next_cpu=%R02 prev_prio=%R03 prev_state=%R04 next_prio=%R05 next_state=%R06", " %d00:%d03:%d04  ==+ %d01:%d05:%d06 [%d02]", " %d00:%d03:%*-- [%d02] %d01:%d05:%*--", NULL};
static const struct text_known_field fields_1134[] = {FIELD("name", TEXT, 's', NULL), FIELD("state", U64, 'R', NULL)};
static const char *const forms_1139[] = {"=name=%s00 state=%R01", " %s00 state=0x%X01", NULL};
static const struct text_known_field fields_1135[] = {FIELD("name", TEXT, 's', NULL), FIELD("nr_to_write", S64, 'R', NULL), FIELD("pages_skipped", S64, 'R', NULL), FIELD("sync_mode", S32, 'R', NULL), FIELD("for_kupdate", S32, 'R', NULL), FIELD("for_background", S32, 'R', NULL), FIELD("for_reclaim", S32, 'R', NULL), FIELD("range_cyclic", S32, 'R', NULL), FIELD("range_start", S64, 'R', NULL), FIELD("range_end", S64, 'R', NULL), FIELD("cgroup_ino", U64, 'R', NULL)};
static const char *const forms_1140[] = {"=name=%s00 nr_to_write=%R01 pages_skipped=%R02 sync_mode=%R03 for_kupdate=%R04 for_background=%R05 for_reclaim=%R06 range_cyclic=%R07 range_start=%R08 range_end=%R09 cgroup_ino=%R10", "=name=%s00 cgroup_ino=%R10 nr_to_write=%R01 pages_skipped=%R02 range_start=%R08 range_end=%R09 sync_mode=%R03 for_kupdate=%R04 for_background=%R05 range_cyclic=%R07", " bdi %s00: towrt=%D01 skip=%D02 mode=%d03 kupd=%d04 bgrd=%d05 reclm=%d06 cyclic=%d07 start=0x%X08 end=0x%X09 cgroup_ino=%D10", " bdi %s00: towrt=%D01 skip=%D02 mode=%d03 kupd=%d04 bgrd=%d05 cyclic=%d07 start=0x%X08 end=0x%X09 cgroup_ino=%D10", NULL};
static const struct text_known_field fields_1136[] = {FIELD("name", TEXT, 's', NULL), FIELD("lat", U64, 'R', NULL)};
static const char *const forms_1141[] = {" %s00: latency %D01us", "=name=%s00 lat=%R01", NULL};
static const struct text_known_field fields_1137[] = {FIELD("name", TEXT, 's', NULL), FIELD("rmean", S64, 'R', NULL), FIELD("rmin", U64, 'R', NULL), FIELD("rmax", U64, 'R', NULL), FIELD("rnr_samples", S64, 'R', NULL), FIELD("rtime", S64, 'R', NULL), FIELD("wmean", S64, 'R', NULL), FIELD("wmin", U64, 'R', NULL), FIELD("wmax", U64, 'R', NULL), FIELD("wnr_samples", S64, 'R', NULL), FIELD("wtime", S64, 'R', NULL)};
static const char *const forms_1142[] = {"=name=%s00 rmean=%R01 rmin=%R02 rmax=%R03 rnr_samples=%R04 rtime=%R05 wmean=%R06 wmin=%R07 wmax=%R08 wnr_samples=%R09 wtime=%R10", " %s00: rmean=%D01, rmin=%D02, rmax=%D03, rsamples=%D04, wmean=%D06, wmin=%D07, wmax=%D08, wsamples=%D09", NULL};
static const struct text_known_field fields_1138[] = {FIELD("name", TEXT, 's', NULL), FIELD("msg", ADDRESS, 's', NULL), FIELD("step", S32, 'R', NULL), FIELD("window", U64, 'R', NULL), FIELD("bg", U32, 'R', NULL), FIELD("normal", U32, 'R', NULL), FIELD("max", U32, 'R', NULL)};
static const char *const forms_1143[] = {" %s00: %s01: step=%d02, window=%D03us, background=%d04, normal=%d05, max=%d06", "=name=%s00 msg=%?01 step=%R02 window=%R03 bg=%R04 normal=%R05 max=%R06", NULL};
static const struct text_known_field fields_1139[] = {FIELD("name", TEXT, 's', NULL), FIELD("status", U32, 'R', NULL), FIELD("step", S32, 'R', NULL), FIELD("inflight", U32, 'R', NULL)};
static const char *const forms_1144[] = {"=name=%s00 status=%R01 step=%R02 inflight=%R03", " %s00: status=%d01, step=%d02, inflight=%d03", NULL};
static const char *const forms_1145[] = {" work struct %p00 function=%S01", "=work=%R00 function=%S01", " work struct %p00", "=work=%R00", NULL};
static const struct text_known_field fields_1140[] = {FIELD("work", ADDRESS, 'p', NULL), FIELD("function", ADDRESS, 'S', NULL), FIELD("workqueue", TEXT, 'w', NULL), FIELD("req_cpu", S32, 'R', NULL), FIELD("cpu", S32, 'R', NULL)};
static const char *const forms_1146[] = {" work struct=%p00 function=%S01 workqueue=%w02 req_cpu=%d03 cpu=%d04", "=work=%R00 function=%S01 workqueue=%w02 req_cpu=%R03 cpu=%R04", NULL};
static const char *const forms_1147[] = {"=name=%s00", " bdi %s00", NULL};
static const struct text_known_field fields_1141[] = {FIELD("usec_timeout", U32, 'R', NULL), FIELD("usec_delayed", U32, 'R', NULL)};
static const char *const forms_1148[] = {" usec_timeout=%d00 usec_delayed=%d01", "=usec_timeout=%R00 usec_delayed=%R01", NULL};
static const struct text_known_field fields_1142[] = {FIELD("name", TEXT, 's', NULL), FIELD("ino", U64, 'R', NULL), FIELD("state", U64, 'w', NULL), FIELD("flags", U64, 'w', NULL)};
static const char *const forms_1149[] = {" bdi %s00: ino=%D01 state=%w02 flags=%w03", "=name=%s00 ino=%R01 state=%R02 flags=%R03", NULL};
static const struct text_known_field fields_1143[] = {FIELD("name", TEXT, 's', NULL), FIELD("nr_pages", S64, 'R', NULL), FIELD("sb_dev", U32, 'v', NULL), FIELD("sync_mode", S32, 'R', NULL), FIELD("for_kupdate", S32, 'R', NULL), FIELD("range_cyclic", S32, 'R', NULL), FIELD("for_background", S32, 'R', NULL), FIELD("reason", S32, 'w', NULL), FIELD("cgroup_ino", U64, 'R', NULL)};
static const char *const forms_1150[] = {"=name=%s00 nr_pages=%R01 sb_dev=%R02 sync_mode=%R03 for_kupdate=%R04 range_cyclic=%R05 for_background=%R06 reason=%R07 cgroup_ino=%R08", "=name=%s00 cgroup_ino=%R08 nr_pages=%R01 sb_dev=%R02 sync_mode=%R03 for_kupdate=%R04 range_cyclic=%R05 for_background=%R06 reason=%R07", " bdi %s00: sb_dev %v02 nr_pages=%D01 sync_mode=%d03 kupdate=%d04 range_cyclic=%d05 background=%d06 reason=%w07 cgroup_ino=%D08", NULL};
static const char *const forms_1151[] = {"=dev=%R00 ino=%R01 state=%R02 mode=%O03 dirtied_when=%R04", " dev %v00 ino %D01 dirtied %D04 state %w02 mode 0%o03", NULL};
static const struct text_known_field fields_1144[] = {FIELD("pages", S64, 'R', NULL)};
static const char *const forms_1152[] = {"=pages=%R00", " %D00", NULL};
static const struct text_known_field fields_1145[] = {FIELD("name", TEXT, 's', NULL), FIELD("older", U64, 'R', NULL), FIELD("age", S64, 'R', NULL), FIELD("moved", S32, 'R', NULL), FIELD("reason", S32, 'w', NULL), FIELD("cgroup_ino", U64, 'R', NULL)};
static const char *const forms_1153[] = {" bdi %s00: older=%D01 age=%D02 enqueue=%d03 reason=%w04 cgroup_ino=%D05", "=name=%s00 older=%R01 age=%R02 moved=%R03 reason=%R04 cgroup_ino=%R05", "=name=%s00 cgroup_ino=%R05 older=%R01 age=%R02 moved=%R03 reason=%R04", NULL};
static const struct text_known_field fields_1146[] = {FIELD("name", TEXT, 's', NULL), FIELD("ino", U64, 'R', NULL), FIELD("state", U64, 'w', NULL), FIELD("dirtied_when", U64, 'R', NULL), FIELD("cgroup_ino", U64, 'R', NULL), FIELD("age", ANY, 'R', NULL)};
static const char *const forms_1154[] = {" bdi %s00: ino=%D01 state=%w02 dirtied_when=%D03 age=%D05 cgroup_ino=%D04", "=name=%s00 ino=%R01 state=%R02 dirtied_when=%R03 cgroup_ino=%R04", "=name=%s00 ino=%R01 cgroup_ino=%R04 state=%R02 dirtied_when=%R03", NULL};
static const struct text_known_field fields_1147[] = {FIELD("name", TEXT, 's', NULL), FIELD("ino", U64, 'R', NULL), FIELD("state", U64, 'w', NULL), FIELD("dirtied_when", U64, 'R', NULL), FIELD("writeback_index", U64, 'R', NULL), FIELD("nr_to_write", S64, 'R', NULL), FIELD("wrote", U64, 'R', NULL), FIELD("cgroup_ino", U64, 'R', NULL), FIELD("age", ANY, 'R', NULL)};
static const char *const forms_1155[] = {"=name=%s00 ino=%R01 state=%R02 dirtied_when=%R03 writeback_index=%R04 nr_to_write=%R05 wrote=%R06 cgroup_ino=%R07", "=name=%s00 ino=%R01 cgroup_ino=%R07 state=%R02 dirtied_when=%R03 writeback_index=%R04 wrote=%R06 nr_to_write=%R05", " bdi %s00: ino=%D01 state=%w02 dirtied_when=%D03 age=%D08 index=%D04 to_write=%D05 wrote=%D06 cgroup_ino=%D07", NULL};
static const struct text_known_field fields_1148[] = {FIELD("name", TEXT, 's', NULL), FIELD("cgroup_ino", U64, 'R', NULL)};
static const char *const forms_1156[] = {" bdi %s00: cgroup_ino=%D01", "=name=%s00 cgroup_ino=%R01", NULL};
static const struct text_known_field fields_1149[] = {FIELD("name", TEXT, 's', NULL), FIELD("ino", U64, 'R', NULL), FIELD("sync_mode", S32, 'R', NULL), FIELD("cgroup_ino", U64, 'R', NULL)};
static const char *const forms_1157[] = {" bdi %s00: ino=%D01 sync_mode=%d02 cgroup_ino=%D03", "=name=%s00 ino=%R01 sync_mode=%R02 cgroup_ino=%R03", "=name=%s00 ino=%R01 cgroup_ino=%R03 sync_mode=%R02", NULL};
static const struct text_known_field fields_1150[] = {FIELD("fpu", ADDRESS, 'p', NULL), FIELD("load_fpu", BOOL, 'R', NULL), FIELD("xfeatures", U64, 'H', NULL), FIELD("xcomp_bv", U64, 'H', NULL)};
static const char *const forms_1158[] = {" x86/fpu: %p00 load: %d01 xfeatures: %X02 xcomp_bv: %X03", "=fpu=%R00 load_fpu=%R01 xfeatures=%H02 xcomp_bv=%H03", NULL};
static const struct ks_label labels_136[] = {VALUE(0x4, "REDIRECT"), VALUE(0x3, "TX"), VALUE(0x2, "PASS"), VALUE(0x1, "DROP"), VALUE(0x0, "ABORTED"), {0}};
static const struct text_known_field fields_1151[] = {FIELD("ifindex", S32, 'R', NULL), FIELD("act", U32, 'l', labels_136), FIELD("drops", S32, 'R', NULL), FIELD("sent", S32, 'R', NULL), FIELD("err", S32, 'R', NULL)};
static const char *const forms_1159[] = {" ifindex=%d00 action=%l01 sent=%d03 drops=%d02 err=%d04", "=ifindex=%R00 act=%R01 drops=%R02 sent=%R03 err=%R04", NULL};
static const struct text_known_field fields_1152[] = {FIELD("map_id", S32, 'R', NULL), FIELD("act", U32, 'l', labels_136), FIELD("cpu", S32, 'R', NULL), FIELD("drops", U32, 'R', NULL), FIELD("processed", U32, 'R', NULL), FIELD("to_cpu", S32, 'R', NULL)};
static const char *const forms_1160[] = {" enqueue cpu=%d02 map_id=%d00 action=%l01 processed=%d04 drops=%d03 to_cpu=%d05", "=map_id=%R00 act=%R01 cpu=%R02 drops=%R03 processed=%R04 to_cpu=%R05", NULL};
static const struct text_known_field fields_1153[] = {FIELD("map_id", S32, 'R', NULL), FIELD("act", U32, 'l', labels_136), FIELD("cpu", S32, 'R', NULL), FIELD("drops", U32, 'R', NULL), FIELD("processed", U32, 'R', NULL), FIELD("sched", S32, 'R', NULL), FIELD("xdp_pass", U32, 'R', NULL), FIELD("xdp_drop", U32, 'R', NULL), FIELD("xdp_redirect", U32, 'R', NULL)};
static const char *const forms_1161[] = {" kthread cpu=%d02 map_id=%d00 action=%l01 processed=%d04 drops=%d03 sched=%d05 xdp_pass=%d06 xdp_drop=%d07 xdp_redirect=%d08", "=map_id=%R00 act=%R01 cpu=%R02 drops=%R03 processed=%R04 sched=%R05 xdp_pass=%R06 xdp_drop=%R07 xdp_redirect=%R08", NULL};
static const struct text_known_field fields_1154[] = {FIELD("from_ifindex", S32, 'R', NULL), FIELD("act", U32, 'l', labels_136), FIELD("to_ifindex", S32, 'R', NULL), FIELD("drops", S32, 'R', NULL), FIELD("sent", S32, 'R', NULL), FIELD("err", S32, 'R', NULL)};
static const char *const forms_1162[] = {" ndo_xdp_xmit from_ifindex=%d00 to_ifindex=%d02 action=%l01 sent=%d04 drops=%d03 err=%d05", "=from_ifindex=%R00 act=%R01 to_ifindex=%R02 drops=%R03 sent=%R04 err=%R05", NULL};
static const struct text_known_field fields_1155[] = {FIELD("prog_id", S32, 'R', NULL), FIELD("act", U32, 'l', labels_136), FIELD("ifindex", S32, 'R', NULL)};
static const char *const forms_1163[] = {" prog_id=%d00 action=%l01 ifindex=%d02", "=prog_id=%R00 act=%R01 ifindex=%R02", NULL};
static const struct text_known_field fields_1156[] = {FIELD("prog_id", S32, 'R', NULL), FIELD("act", U32, 'l', labels_136), FIELD("ifindex", S32, 'R', NULL), FIELD("err", S32, 'R', NULL), FIELD("to_ifindex", S32, 'R', NULL), FIELD("map_id", U32, 'R', NULL), FIELD("map_index", S32, 'R', NULL)};
static const char *const forms_1164[] = {" prog_id=%d00 action=%l01 ifindex=%d02 to_ifindex=%d04 err=%d03 map_id=%d05 map_index=%d06", "=prog_id=%R00 act=%R01 ifindex=%R02 err=%R03 to_ifindex=%R04 map_id=%R05 map_index=%R06", NULL};
static const struct text_known_field fields_1157[] = {FIELD("addr", U64, 'H', NULL)};
static const char *const forms_1165[] = {" addr %X00", "=addr=%H00", NULL};
static const struct text_known_field fields_1158[] = {FIELD("addr", ADDRESS, 'p', NULL), FIELD("entries", U32, 'R', NULL)};
static const char *const forms_1166[] = {" addr %p00  entries %d01", "=addr=%R00 entries=%R01", NULL};
static const struct text_known_field fields_1159[] = {FIELD("desc", U64, 'H', NULL), FIELD("dt", ADDRESS, 'p', NULL), FIELD("entrynum", S32, 'R', NULL), FIELD("type", S32, 'R', NULL)};
static const char *const forms_1167[] = {" dt %p01  entrynum %d02  type %d03  desc %X00", "=desc=%H00 dt=%R01 entrynum=%R02 type=%R03", NULL};
static const struct text_known_field fields_1160[] = {FIELD("dt", ADDRESS, 'p', NULL), FIELD("entrynum", S32, 'R', NULL)};
static const char *const forms_1168[] = {" dt %p00  entrynum %d01", "=dt=%R00 entrynum=%R01", NULL};
static const struct text_known_field fields_1161[] = {FIELD("dt", ADDRESS, 'p', NULL), FIELD("entrynum", S32, 'R', NULL), FIELD("desc", U64, 'H', NULL)};
static const char *const forms_1169[] = {" dt %p00  entrynum %d01  entry %X02", "=dt=%R00 entrynum=%R01 desc=%H02", NULL};
static const struct text_known_field fields_1162[] = {FIELD("flags", U64, 'H', NULL), FIELD("mode", U32, 'w', NULL)};
static const char *const forms_1170[] = {" start batch lazy flags %X00", " start batch LAZY_%w01", "=flags=%H00", "=mode=%R01", NULL};
static const struct text_known_field fields_1163[] = {FIELD("fn", U64, 'S', NULL), FIELD("data", ADDRESS, 'p', NULL)};
static const char *const forms_1171[] = {" callback %S00, data %p01", "=fn=%S00 data=%R01", NULL};
static const struct text_known_field fields_1164[] = {FIELD("op", U32, 'R', NULL), FIELD("nargs", U32, 'R', NULL), FIELD("args", ANY, '?', NULL)};
static const char *const forms_1172[] = {" op %d00%*-- args [%X--, %X--, %X--, %X--, %X--, %X--]", "=op=%R00 nargs=%R01 args=%w02", NULL};
static const struct text_known_field fields_1165[] = {FIELD("args", U64, 'R', NULL)};
static const char *const forms_1173[] = {" alloc entry %D00 arg bytes", "=args=%R00", NULL};
static const struct text_known_field fields_1166[] = {FIELD("op", U32, 'R', NULL), FIELD("args", U64, 'R', NULL), FIELD("res", U32, 'w', NULL)};
static const char *const forms_1174[] = {" extending op %d00%*-- by %D01 bytes res %w02", "=op=%R00 args=%R01 res=%R02", NULL};
static const struct text_known_field fields_1167[] = {FIELD("mcidx", U32, 'R', NULL), FIELD("argidx", U32, 'R', NULL), FIELD("cbidx", U32, 'R', NULL)};
static const char *const forms_1175[] = {" flushing %d00 hypercalls, %d01 arg bytes, %d02 callbacks", "=mcidx=%R00 argidx=%R01 cbidx=%R02", NULL};
static const struct text_known_field fields_1168[] = {FIELD("reason", U32, 'w', NULL)};
static const char *const forms_1176[] = {" flush reason %w00", "=reason=%R00", NULL};
static const struct ks_label labels_137[] = {VALUE(0x1, "yes"), VALUE(0x0, "no"), {0}};
static const struct text_known_field fields_1169[] = {FIELD("flags", U64, 'H', NULL), FIELD("flush", BOOL, 'c', labels_137), FIELD("mode", U32, 'w', NULL)};
static const char *const forms_1177[] = {" start batch LAZY_%w02", " flush: %c01, flags %X00", "=flags=%H00 flush=%R01", "=mode=%R02", NULL};
static const struct ks_label labels_138[] = {VALUE(0x1, ""), VALUE(0x0, "un"), {0}};
static const struct text_known_field fields_1170[] = {FIELD("mm", ADDRESS, 'p', NULL), FIELD("pfn", U64, 'H', NULL), FIELD("level", U32, 'R', NULL), FIELD("pinned", BOOL, 'l', labels_138)};
static const char *const forms_1178[] = {" mm %p00  pfn %X01  level %d02  %l03pinned", "=mm=%R00 pfn=%H01 level=%R02 pinned=%R03", NULL};
static const struct text_known_field fields_1171[] = {FIELD("mm", ADDRESS, 'p', NULL), FIELD("pgd", ADDRESS, 'p', NULL)};
static const char *const forms_1179[] = {" mm %p00 pgd %p01", "=mm=%R00 pgd=%R01", NULL};
static const struct text_known_field fields_1172[] = {FIELD("mm", ADDRESS, 'p', NULL), FIELD("addr", U64, 'H', NULL), FIELD("ptep", ADDRESS, 'p', NULL), FIELD("pteval", U64, 'H', NULL)};
static const char *const forms_1180[] = {" mm %p00 addr %X01 ptep %p02 pteval %X-- (raw %X03)", "=mm=%R00 addr=%H01 ptep=%R02 pteval=%H03", NULL};
static const struct text_known_field fields_1173[] = {FIELD("pfn", U64, 'H', NULL), FIELD("level", U32, 'R', NULL), FIELD("pinned", BOOL, 'l', labels_138)};
static const char *const forms_1181[] = {" pfn %X00  level %d01  %l02pinned", "=pfn=%H00 level=%R01 pinned=%R02", NULL};
static const struct text_known_field fields_1174[] = {FIELD("p4dp", ADDRESS, 'p', NULL), FIELD("user_p4dp", ADDRESS, 'p', NULL), FIELD("p4dval", U64, 'H', NULL)};
static const char *const forms_1182[] = {" p4dp %p00 user_p4dp %p01 p4dval %X-- (raw %X02)", "=p4dp=%R00 user_p4dp=%R01 p4dval=%H02", NULL};
static const struct text_known_field fields_1175[] = {FIELD("pmdp", ADDRESS, 'p', NULL), FIELD("pmdval", U64, 'H', NULL)};
static const char *const forms_1183[] = {" pmdp %p00 pmdval %X-- (raw %X01)", "=pmdp=%R00 pmdval=%H01", NULL};
static const struct text_known_field fields_1176[] = {FIELD("ptep", ADDRESS, 'p', NULL), FIELD("pteval", U64, 'H', NULL)};
static const char *const forms_1184[] = {" ptep %p00 pteval %X-- (raw %X01)", "=ptep=%R00 pteval=%H01", NULL};
static const struct text_known_field fields_1177[] = {FIELD("pudp", ADDRESS, 'p', NULL), FIELD("pudval", U64, 'H', NULL)};
static const char *const forms_1185[] = {" pudp %p00 pudval %X-- (raw %X01)", "=pudp=%R00 pudval=%H01", NULL};
static const struct ks_label labels_139[] = {VALUE(0x1, "kernel"), VALUE(0x0, "user"), {0}};
static const struct text_known_field fields_1178[] = {FIELD("kernel", BOOL, 'c', labels_139), FIELD("cr3", U64, 'H', NULL)};
static const char *const forms_1186[] = {"=kernel=%R00 cr3=%H01", " %c00 cr3 %X01", NULL};

/* Sorted by name. */
static const struct text_known stock_events[] = {
    {"9p_client_req", "9p", fields_1, forms_1, 3, TEXT_PAIRS, false},
    {"9p_client_res", "9p", fields_2, forms_2, 4, TEXT_PAIRS, false},
    {"9p_fid_ref", "9p", fields_3, forms_3, 3, TEXT_PAIRS, false},
    {"9p_protocol_dump", "9p", fields_4, forms_4, 4, TEXT_PAIRS, false},
    {"ack_update_msk", "mptcp", fields_5, forms_5, 5, TEXT_PAIRS, false},
    {"add_device_to_group", "iommu", fields_6, forms_6, 2, TEXT_PAIRS, false},
    {"aer_event", "ras", fields_7, forms_7, 7, TEXT_PAIRS, false},
    {"alarmtimer_cancel", "alarmtimer", fields_8, forms_8, 4, TEXT_PAIRS, false},
    {"alarmtimer_fired", "alarmtimer", fields_8, forms_8, 4, TEXT_PAIRS, false},
    {"alarmtimer_start", "alarmtimer", fields_8, forms_8, 4, TEXT_PAIRS, false},
    {"alarmtimer_suspend", "alarmtimer", fields_9, forms_9, 2, TEXT_PAIRS, false},
    {"alloc_vmap_area", "vmalloc", fields_10, forms_10, 6, TEXT_PAIRS, false},
    {"amd_pstate_cppc_req2", "amd_cpu", fields_11, forms_11, 4, TEXT_PAIRS, false},
    {"amd_pstate_epp_perf", "amd_cpu", fields_12, forms_12, 7, TEXT_PAIRS, false},
    {"amd_pstate_perf", "amd_cpu", fields_13, forms_13, 10, TEXT_PAIRS, false},
    {"arm_event", "ras", fields_14, forms_14, 13, TEXT_PAIRS, false},
    {"attach_device_to_domain", "iommu", fields_15, forms_15, 1, TEXT_PAIRS, false},
    {"balance_dirty_pages", "writeback", fields_16, forms_16, 17, TEXT_PAIRS, false},
    {"bdi_dirty_ratelimit", "writeback", fields_17, forms_17, 8, TEXT_PAIRS, false},
    {"blk_zone_append_update_request_bio", "block", fields_18, forms_18, 8, TEXT_PAIRS, false},
    {"blk_zone_wplug_bio", "block", fields_19, forms_19, 4, TEXT_PAIRS, false},
    {"blkdev_zone_mgmt", "block", fields_20, forms_20, 4, TEXT_PAIRS, false},
    {"block_bio_backmerge", "block", fields_21, forms_21, 5, TEXT_PAIRS, false},
    {"block_bio_bounce", "block", fields_21, forms_21, 5, TEXT_PAIRS, false},
    {"block_bio_complete", "block", fields_22, forms_22, 5, TEXT_PAIRS, false},
    {"block_bio_frontmerge", "block", fields_21, forms_21, 5, TEXT_PAIRS, false},
    {"block_bio_queue", "block", fields_21, forms_21, 5, TEXT_PAIRS, false},
    {"block_bio_remap", "block", fields_23, forms_23, 6, TEXT_PAIRS, false},
    {"block_dirty_buffer", "block", fields_24, forms_24, 3, TEXT_PAIRS, false},
    {"block_getrq", "block", fields_21, forms_21, 5, TEXT_PAIRS, false},
    {"block_io_done", "block", fields_18, forms_18, 8, TEXT_PAIRS, false},
    {"block_io_start", "block", fields_18, forms_18, 8, TEXT_PAIRS, false},
    {"block_plug", "block", fields_25, forms_25, 1, TEXT_PAIRS, false},
    {"block_rq_complete", "block", fields_26, forms_26, 7, TEXT_PAIRS, true},
    {"block_rq_error", "block", fields_26, forms_26, 7, TEXT_PAIRS, true},
    {"block_rq_insert", "block", fields_27, forms_27, 8, TEXT_PAIRS, true},
    {"block_rq_issue", "block", fields_27, forms_27, 8, TEXT_PAIRS, true},
    {"block_rq_merge", "block", fields_27, forms_27, 8, TEXT_PAIRS, true},
    {"block_rq_remap", "block", fields_28, forms_28, 7, TEXT_PAIRS, false},
    {"block_rq_requeue", "block", fields_29, forms_29, 6, TEXT_PAIRS, true},
    {"block_rq_tag_wait", "block", fields_30, forms_30, 5, TEXT_PAIRS, false},
    {"block_sleeprq", "block", fields_21, forms_21, 5, TEXT_PAIRS, false},
    {"block_split", "block", fields_31, forms_31, 5, TEXT_PAIRS, false},
    {"block_touch_buffer", "block", fields_24, forms_24, 3, TEXT_PAIRS, false},
    {"block_unplug", "block", fields_32, forms_32, 2, TEXT_PAIRS, false},
    {"bounce_map_sg", "intel_iommu", fields_33, forms_33, 6, TEXT_PAIRS, false},
    {"bounce_map_single", "intel_iommu", fields_34, forms_34, 4, TEXT_PAIRS, false},
    {"bounce_unmap_single", "intel_iommu", fields_35, forms_35, 3, TEXT_PAIRS, false},
    {"bpf_test_finish", "bpf_test_run", fields_36, forms_36, 1, TEXT_PAIRS, false},
    {"bpf_trace_printk", "bpf_trace", fields_37, forms_37, 1, TEXT_PAIRS, false},
    {"bpf_trigger_tp", "bpf_test_run", fields_38, forms_38, 1, TEXT_PAIRS, false},
    {"bpf_xdp_link_attach_failed", "xdp", fields_39, forms_39, 1, TEXT_PAIRS, false},
    {"bprint", "ftrace", fields_40, forms_40, 2, TEXT_FREE, true},
    {"bputs", "ftrace", fields_41, forms_41, 2, TEXT_FREE, true},
    {"br_fdb_add", "bridge", fields_42, forms_42, 5, TEXT_PAIRS, false},
    {"br_fdb_external_learn_add", "bridge", fields_43, forms_43, 4, TEXT_PAIRS, false},
    {"br_fdb_update", "bridge", fields_44, forms_44, 5, TEXT_PAIRS, false},
    {"br_mdb_full", "bridge", fields_45, forms_45, 6, TEXT_PAIRS, false},
    {"branch", "ftrace", fields_46, forms_46, 5, TEXT_PAIRS, false},
    {"break_lease", "filelock", fields_47, forms_47, 4, TEXT_PAIRS, false},
    {"break_lease_block", "filelock", fields_48, forms_48, 16, TEXT_PAIRS, false},
    {"break_lease_noblock", "filelock", fields_48, forms_48, 16, TEXT_PAIRS, false},
    {"break_lease_unblock", "filelock", fields_48, forms_48, 16, TEXT_PAIRS, false},
    {"cache_tag_assign", "intel_iommu", fields_49, forms_49, 6, TEXT_PAIRS, false},
    {"cache_tag_flush_all", "intel_iommu", fields_49, forms_49, 6, TEXT_PAIRS, false},
    {"cache_tag_flush_range", "intel_iommu", fields_50, forms_50, 10, TEXT_PAIRS, false},
    {"cache_tag_flush_range_np", "intel_iommu", fields_50, forms_50, 10, TEXT_PAIRS, false},
    {"cache_tag_unassign", "intel_iommu", fields_49, forms_49, 6, TEXT_PAIRS, false},
    {"call_function_entry", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"call_function_exit", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"call_function_single_entry", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"call_function_single_exit", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"cap_capable", "capability", fields_52, forms_52, 5, TEXT_PAIRS, false},
    {"cdev_update", "thermal", fields_53, forms_53, 2, TEXT_PAIRS, false},
    {"cgroup_attach_task", "cgroup", fields_54, forms_54, 6, TEXT_PAIRS, false},
    {"cgroup_destroy_root", "cgroup", fields_55, forms_55, 3, TEXT_PAIRS, false},
    {"cgroup_freeze", "cgroup", fields_56, forms_56, 4, TEXT_PAIRS, false},
    {"cgroup_mkdir", "cgroup", fields_56, forms_56, 4, TEXT_PAIRS, false},
    {"cgroup_notify_frozen", "cgroup", fields_57, forms_57, 5, TEXT_PAIRS, false},
    {"cgroup_notify_populated", "cgroup", fields_57, forms_57, 5, TEXT_PAIRS, false},
    {"cgroup_release", "cgroup", fields_56, forms_56, 4, TEXT_PAIRS, false},
    {"cgroup_remount", "cgroup", fields_55, forms_55, 3, TEXT_PAIRS, false},
    {"cgroup_rename", "cgroup", fields_56, forms_56, 4, TEXT_PAIRS, false},
    {"cgroup_rmdir", "cgroup", fields_56, forms_56, 4, TEXT_PAIRS, false},
    {"cgroup_rstat_cpu_lock_contended", "cgroup", fields_58, forms_58, 5, TEXT_PAIRS, false},
    {"cgroup_rstat_cpu_lock_contended_fastpath", "cgroup", fields_58, forms_58, 5, TEXT_PAIRS, false},
    {"cgroup_rstat_cpu_locked", "cgroup", fields_58, forms_58, 5, TEXT_PAIRS, false},
    {"cgroup_rstat_cpu_locked_fastpath", "cgroup", fields_58, forms_58, 5, TEXT_PAIRS, false},
    {"cgroup_rstat_cpu_unlock", "cgroup", fields_58, forms_58, 5, TEXT_PAIRS, false},
    {"cgroup_rstat_cpu_unlock_fastpath", "cgroup", fields_58, forms_58, 5, TEXT_PAIRS, false},
    {"cgroup_rstat_lock_contended", "cgroup", fields_58, forms_58, 5, TEXT_PAIRS, false},
    {"cgroup_rstat_locked", "cgroup", fields_58, forms_58, 5, TEXT_PAIRS, false},
    {"cgroup_rstat_unlock", "cgroup", fields_58, forms_58, 5, TEXT_PAIRS, false},
    {"cgroup_setup_root", "cgroup", fields_55, forms_55, 3, TEXT_PAIRS, false},
    {"cgroup_transfer_tasks", "cgroup", fields_54, forms_54, 6, TEXT_PAIRS, false},
    {"cgroup_unfreeze", "cgroup", fields_56, forms_56, 4, TEXT_PAIRS, false},
    {"check_mmio_spte", "kvmmmu", fields_59, forms_59, 3, TEXT_PAIRS, false},
    {"clk_disable", "clk", fields_60, forms_60, 1, TEXT_PAIRS, false},
    {"clk_disable_complete", "clk", fields_60, forms_60, 1, TEXT_PAIRS, false},
    {"clk_enable", "clk", fields_60, forms_60, 1, TEXT_PAIRS, false},
    {"clk_enable_complete", "clk", fields_60, forms_60, 1, TEXT_PAIRS, false},
    {"clk_prepare", "clk", fields_60, forms_60, 1, TEXT_PAIRS, false},
    {"clk_prepare_complete", "clk", fields_60, forms_60, 1, TEXT_PAIRS, false},
    {"clk_rate_request_done", "clk", fields_61, forms_61, 5, TEXT_PAIRS, false},
    {"clk_rate_request_start", "clk", fields_61, forms_61, 5, TEXT_PAIRS, false},
    {"clk_set_duty_cycle", "clk", fields_62, forms_62, 3, TEXT_PAIRS, false},
    {"clk_set_duty_cycle_complete", "clk", fields_62, forms_62, 3, TEXT_PAIRS, false},
    {"clk_set_max_rate", "clk", fields_63, forms_63, 2, TEXT_PAIRS, false},
    {"clk_set_min_rate", "clk", fields_63, forms_63, 2, TEXT_PAIRS, false},
    {"clk_set_parent", "clk", fields_64, forms_64, 2, TEXT_PAIRS, false},
    {"clk_set_parent_complete", "clk", fields_64, forms_64, 2, TEXT_PAIRS, false},
    {"clk_set_phase", "clk", fields_65, forms_65, 2, TEXT_PAIRS, false},
    {"clk_set_phase_complete", "clk", fields_65, forms_65, 2, TEXT_PAIRS, false},
    {"clk_set_rate", "clk", fields_63, forms_63, 2, TEXT_PAIRS, false},
    {"clk_set_rate_complete", "clk", fields_63, forms_63, 2, TEXT_PAIRS, false},
    {"clk_set_rate_range", "clk", fields_66, forms_66, 3, TEXT_PAIRS, false},
    {"clk_unprepare", "clk", fields_60, forms_60, 1, TEXT_PAIRS, false},
    {"clk_unprepare_complete", "clk", fields_60, forms_60, 1, TEXT_PAIRS, false},
    {"clock_disable", "power", fields_67, forms_67, 3, TEXT_PAIRS, true},
    {"clock_enable", "power", fields_67, forms_67, 3, TEXT_PAIRS, true},
    {"clock_set_rate", "power", fields_67, forms_67, 3, TEXT_PAIRS, true},
    {"cma_alloc_busy_retry", "cma", fields_68, forms_68, 5, TEXT_PAIRS, false},
    {"cma_alloc_finish", "cma", fields_69, forms_69, 6, TEXT_PAIRS, false},
    {"cma_alloc_start", "cma", fields_70, forms_70, 6, TEXT_PAIRS, false},
    {"cma_release", "cma", fields_71, forms_71, 4, TEXT_PAIRS, false},
    {"compact_retry", "oom", fields_72, forms_72, 6, TEXT_PAIRS, false},
    {"console", "printk", fields_39, forms_73, 1, TEXT_FREE, true},
    {"consume_skb", "skb", fields_73, forms_74, 2, TEXT_PAIRS, false},
    {"contended_release", "lock", fields_74, forms_75, 1, TEXT_PAIRS, false},
    {"contention_begin", "lock", fields_75, forms_76, 2, TEXT_PAIRS, false},
    {"contention_end", "lock", fields_76, forms_77, 2, TEXT_PAIRS, false},
    {"context_switch", "ftrace", fields_77, forms_78, 7, TEXT_PAIRS, true},
    {"coredump", "coredump", fields_78, forms_79, 2, TEXT_PAIRS, false},
    {"count_memcg_events", "memcg", fields_79, forms_80, 3, TEXT_PAIRS, false},
    {"cpu_frequency", "power", fields_80, forms_81, 2, TEXT_PAIRS, true},
    {"cpu_frequency_limits", "power", fields_81, forms_82, 3, TEXT_PAIRS, true},
    {"cpu_idle", "power", fields_80, forms_81, 2, TEXT_PAIRS, true},
    {"cpu_idle_miss", "power", fields_82, forms_83, 3, TEXT_PAIRS, false},
    {"cpuhp_enter", "cpuhp", fields_83, forms_84, 4, TEXT_PAIRS, false},
    {"cpuhp_exit", "cpuhp", fields_84, forms_85, 4, TEXT_PAIRS, false},
    {"cpuhp_multi_enter", "cpuhp", fields_83, forms_84, 4, TEXT_PAIRS, false},
    {"cros_ec_request_done", "cros_ec", fields_85, forms_86, 7, TEXT_PAIRS, false},
    {"cros_ec_request_start", "cros_ec", fields_86, forms_87, 5, TEXT_PAIRS, false},
    {"csd_function_entry", "csd", fields_87, forms_88, 2, TEXT_PAIRS, false},
    {"csd_function_exit", "csd", fields_87, forms_88, 2, TEXT_PAIRS, false},
    {"csd_queue_cpu", "csd", fields_88, forms_89, 4, TEXT_PAIRS, false},
    {"ctime_ns_xchg", "timestamp", fields_89, forms_90, 6, TEXT_PAIRS, false},
    {"ctime_xchg_skip", "timestamp", fields_90, forms_91, 5, TEXT_PAIRS, false},
    {"cxl_aer_correctable_error", "cxl", fields_91, forms_92, 4, TEXT_PAIRS, false},
    {"cxl_aer_uncorrectable_error", "cxl", fields_92, forms_93, 6, TEXT_PAIRS, false},
    {"cxl_dram", "cxl", fields_93, forms_94, 40, TEXT_PAIRS, false},
    {"cxl_general_media", "cxl", fields_94, forms_95, 34, TEXT_PAIRS, false},
    {"cxl_generic_event", "cxl", fields_95, forms_96, 16, TEXT_PAIRS, false},
    {"cxl_memory_module", "cxl", fields_96, forms_97, 33, TEXT_PAIRS, false},
    {"cxl_memory_sparing", "cxl", fields_97, forms_98, 30, TEXT_PAIRS, false},
    {"cxl_overflow", "cxl", fields_98, forms_99, 7, TEXT_PAIRS, false},
    {"cxl_poison", "cxl", fields_99, forms_100, 14, TEXT_PAIRS, false},
    {"cxl_port_aer_correctable_error", "cxl", fields_100, forms_101, 3, TEXT_PAIRS, false},
    {"cxl_port_aer_uncorrectable_error", "cxl", fields_101, forms_102, 5, TEXT_PAIRS, false},
    {"damon_aggregated", "damon", fields_102, forms_103, 6, TEXT_PAIRS, false},
    {"damon_monitor_intervals_tune", "damon", fields_103, forms_104, 1, TEXT_PAIRS, false},
    {"damon_region_aggregated", "damon", fields_104, forms_105, 7, TEXT_PAIRS, false},
    {"damos_before_apply", "damon", fields_105, forms_106, 8, TEXT_PAIRS, false},
    {"damos_esz", "damon", fields_106, forms_107, 3, TEXT_PAIRS, false},
    {"damos_stat_after_apply_interval", "damon", fields_107, forms_108, 9, TEXT_PAIRS, false},
    {"dax_insert_mapping", "fs_dax", fields_108, forms_109, 6, TEXT_PAIRS, false},
    {"dax_insert_pfn_mkwrite", "fs_dax", fields_109, forms_110, 7, TEXT_PAIRS, false},
    {"dax_insert_pfn_mkwrite_no_entry", "fs_dax", fields_109, forms_110, 7, TEXT_PAIRS, false},
    {"dax_load_hole", "fs_dax", fields_109, forms_110, 7, TEXT_PAIRS, false},
    {"dax_pmd_fault", "fs_dax", fields_110, forms_111, 10, TEXT_PAIRS, false},
    {"dax_pmd_fault_done", "fs_dax", fields_110, forms_111, 10, TEXT_PAIRS, false},
    {"dax_pmd_insert_mapping", "fs_dax", fields_111, forms_112, 8, TEXT_PAIRS, false},
    {"dax_pmd_load_hole", "fs_dax", fields_112, forms_113, 7, TEXT_PAIRS, false},
    {"dax_pmd_load_hole_fallback", "fs_dax", fields_112, forms_113, 7, TEXT_PAIRS, false},
    {"dax_pte_fault", "fs_dax", fields_109, forms_110, 7, TEXT_PAIRS, false},
    {"dax_pte_fault_done", "fs_dax", fields_109, forms_110, 7, TEXT_PAIRS, false},
    {"dax_writeback_one", "fs_dax", fields_113, forms_114, 4, TEXT_PAIRS, false},
    {"dax_writeback_range", "fs_dax", fields_114, forms_115, 4, TEXT_PAIRS, false},
    {"dax_writeback_range_done", "fs_dax", fields_114, forms_115, 4, TEXT_PAIRS, false},
    {"deferred_error_apic_entry", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"deferred_error_apic_exit", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"detach_device_from_domain", "iommu", fields_15, forms_15, 1, TEXT_PAIRS, false},
    {"dev_pm_qos_add_request", "power", fields_115, forms_116, 3, TEXT_PAIRS, false},
    {"dev_pm_qos_remove_request", "power", fields_115, forms_116, 3, TEXT_PAIRS, false},
    {"dev_pm_qos_update_request", "power", fields_115, forms_116, 3, TEXT_PAIRS, false},
    {"devfreq_frequency", "devfreq", fields_116, forms_117, 6, TEXT_PAIRS, false},
    {"devfreq_monitor", "devfreq", fields_117, forms_118, 6, TEXT_PAIRS, false},
    {"device_pm_callback_end", "power", fields_118, forms_119, 3, TEXT_PAIRS, false},
    {"device_pm_callback_start", "power", fields_119, forms_120, 5, TEXT_PAIRS, false},
    {"devlink_health_recover_aborted", "devlink", fields_120, forms_121, 6, TEXT_PAIRS, false},
    {"devlink_health_report", "devlink", fields_121, forms_122, 5, TEXT_PAIRS, false},
    {"devlink_health_reporter_state_update", "devlink", fields_122, forms_123, 5, TEXT_PAIRS, false},
    {"devlink_hwerr", "devlink", fields_123, forms_124, 5, TEXT_PAIRS, false},
    {"devlink_hwmsg", "devlink", fields_124, forms_125, 7, TEXT_PAIRS, false},
    {"devlink_trap_report", "devlink", fields_125, forms_126, 6, TEXT_PAIRS, false},
    {"devres_log", "dev", fields_126, forms_127, 6, TEXT_PAIRS, false},
    {"disk_zone_wplug_add_bio", "block", fields_19, forms_19, 4, TEXT_PAIRS, false},
    {"dma_alloc", "dma", fields_127, forms_128, 7, TEXT_PAIRS, false},
    {"dma_alloc_pages", "dma", fields_127, forms_128, 7, TEXT_PAIRS, false},
    {"dma_alloc_sgt", "dma", fields_128, forms_129, 7, TEXT_PAIRS, false},
    {"dma_alloc_sgt_err", "dma", fields_127, forms_128, 7, TEXT_PAIRS, false},
    {"dma_buf_detach", "dma_buf", fields_129, forms_130, 6, TEXT_PAIRS, false},
    {"dma_buf_dynamic_attach", "dma_buf", fields_129, forms_130, 6, TEXT_PAIRS, false},
    {"dma_buf_export", "dma_buf", fields_130, forms_131, 3, TEXT_PAIRS, false},
    {"dma_buf_fd", "dma_buf", fields_131, forms_132, 4, TEXT_PAIRS, false},
    {"dma_buf_get", "dma_buf", fields_131, forms_132, 4, TEXT_PAIRS, false},
    {"dma_buf_mmap", "dma_buf", fields_130, forms_131, 3, TEXT_PAIRS, false},
    {"dma_buf_mmap_internal", "dma_buf", fields_130, forms_131, 3, TEXT_PAIRS, false},
    {"dma_buf_put", "dma_buf", fields_130, forms_131, 3, TEXT_PAIRS, false},
    {"dma_fence_destroy", "dma_fence", fields_132, forms_133, 4, TEXT_PAIRS, false},
    {"dma_fence_emit", "dma_fence", fields_132, forms_133, 4, TEXT_PAIRS, false},
    {"dma_fence_enable_signal", "dma_fence", fields_132, forms_133, 4, TEXT_PAIRS, false},
    {"dma_fence_init", "dma_fence", fields_132, forms_133, 4, TEXT_PAIRS, false},
    {"dma_fence_signaled", "dma_fence", fields_132, forms_133, 4, TEXT_PAIRS, false},
    {"dma_fence_wait_end", "dma_fence", fields_132, forms_133, 4, TEXT_PAIRS, false},
    {"dma_fence_wait_start", "dma_fence", fields_132, forms_133, 4, TEXT_PAIRS, false},
    {"dma_free", "dma", fields_133, forms_134, 6, TEXT_PAIRS, false},
    {"dma_free_pages", "dma", fields_133, forms_134, 6, TEXT_PAIRS, false},
    {"dma_free_sgt", "dma", fields_134, forms_135, 5, TEXT_PAIRS, false},
    {"dma_map_page", "dma", fields_135, forms_136, 6, TEXT_PAIRS, false},
    {"dma_map_phys", "dma", fields_136, forms_136, 6, TEXT_PAIRS, false},
    {"dma_map_resource", "dma", fields_135, forms_136, 6, TEXT_PAIRS, false},
    {"dma_map_sg", "dma", fields_137, forms_137, 12, TEXT_PAIRS, false},
    {"dma_map_sg_err", "dma", fields_138, forms_138, 6, TEXT_PAIRS, false},
    {"dma_sync_sg_for_cpu", "dma", fields_139, forms_139, 5, TEXT_PAIRS, false},
    {"dma_sync_sg_for_device", "dma", fields_139, forms_139, 5, TEXT_PAIRS, false},
    {"dma_sync_single_for_cpu", "dma", fields_140, forms_140, 4, TEXT_PAIRS, false},
    {"dma_sync_single_for_device", "dma", fields_140, forms_140, 4, TEXT_PAIRS, false},
    {"dma_unmap_page", "dma", fields_141, forms_141, 5, TEXT_PAIRS, false},
    {"dma_unmap_phys", "dma", fields_142, forms_141, 5, TEXT_PAIRS, false},
    {"dma_unmap_resource", "dma", fields_141, forms_141, 5, TEXT_PAIRS, false},
    {"dma_unmap_sg", "dma", fields_143, forms_142, 5, TEXT_PAIRS, false},
    {"dql_stall_detected", "napi", fields_144, forms_143, 6, TEXT_PAIRS, false},
    {"emulate_vsyscall", "vsyscall", fields_145, forms_144, 1, TEXT_PAIRS, false},
    {"error_apic_entry", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"error_apic_exit", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"error_report_end", "error_report", fields_146, forms_145, 2, TEXT_PAIRS, false},
    {"exit_mmap", "mmap", fields_147, forms_146, 2, TEXT_PAIRS, false},
    {"ext4_alloc_da_blocks", "ext4", fields_148, forms_147, 3, TEXT_PAIRS, false},
    {"ext4_allocate_blocks", "ext4", fields_149, forms_148, 11, TEXT_PAIRS, false},
    {"ext4_allocate_inode", "ext4", fields_150, forms_149, 4, TEXT_PAIRS, false},
    {"ext4_begin_ordered_truncate", "ext4", fields_151, forms_150, 3, TEXT_PAIRS, false},
    {"ext4_collapse_range", "ext4", fields_152, forms_151, 4, TEXT_PAIRS, false},
    {"ext4_da_release_space", "ext4", fields_153, forms_152, 6, TEXT_PAIRS, false},
    {"ext4_da_reserve_space", "ext4", fields_154, forms_153, 6, TEXT_PAIRS, false},
    {"ext4_da_update_reserve_space", "ext4", fields_155, forms_154, 7, TEXT_PAIRS, false},
    {"ext4_da_write_begin", "ext4", fields_156, forms_155, 5, TEXT_PAIRS, false},
    {"ext4_da_write_end", "ext4", fields_157, forms_156, 5, TEXT_PAIRS, false},
    {"ext4_da_write_folios_end", "ext4", fields_158, forms_157, 6, TEXT_PAIRS, false},
    {"ext4_da_write_folios_start", "ext4", fields_159, forms_158, 6, TEXT_PAIRS, false},
    {"ext4_da_write_pages", "ext4", fields_160, forms_159, 5, TEXT_PAIRS, false},
    {"ext4_da_write_pages_extent", "ext4", fields_161, forms_160, 5, TEXT_PAIRS, false},
    {"ext4_direct_IO_enter", "ext4", fields_162, forms_161, 5, TEXT_PAIRS, false},
    {"ext4_direct_IO_exit", "ext4", fields_163, forms_162, 6, TEXT_PAIRS, false},
    {"ext4_discard_blocks", "ext4", fields_164, forms_163, 3, TEXT_PAIRS, false},
    {"ext4_discard_preallocations", "ext4", fields_165, forms_164, 4, TEXT_PAIRS, false},
    {"ext4_drop_inode", "ext4", fields_166, forms_165, 3, TEXT_PAIRS, false},
    {"ext4_error", "ext4", fields_167, forms_166, 3, TEXT_PAIRS, false},
    {"ext4_es_cache_extent", "ext4", fields_168, forms_167, 7, TEXT_PAIRS, false},
    {"ext4_es_find_extent_range_enter", "ext4", fields_169, forms_168, 3, TEXT_PAIRS, false},
    {"ext4_es_find_extent_range_exit", "ext4", fields_170, forms_169, 6, TEXT_PAIRS, false},
    {"ext4_es_insert_delayed_block", "ext4", fields_171, forms_170, 7, TEXT_PAIRS, false},
    {"ext4_es_insert_delayed_extent", "ext4", fields_172, forms_171, 9, TEXT_PAIRS, false},
    {"ext4_es_insert_extent", "ext4", fields_168, forms_167, 7, TEXT_PAIRS, false},
    {"ext4_es_lookup_extent_enter", "ext4", fields_169, forms_168, 3, TEXT_PAIRS, false},
    {"ext4_es_lookup_extent_exit", "ext4", fields_173, forms_172, 7, TEXT_PAIRS, false},
    {"ext4_es_remove_extent", "ext4", fields_174, forms_173, 5, TEXT_PAIRS, false},
    {"ext4_es_shrink", "ext4", fields_175, forms_174, 5, TEXT_PAIRS, false},
    {"ext4_es_shrink_count", "ext4", fields_176, forms_175, 3, TEXT_PAIRS, false},
    {"ext4_es_shrink_scan_enter", "ext4", fields_176, forms_175, 3, TEXT_PAIRS, false},
    {"ext4_es_shrink_scan_exit", "ext4", fields_177, forms_176, 3, TEXT_PAIRS, false},
    {"ext4_evict_inode", "ext4", fields_178, forms_177, 3, TEXT_PAIRS, false},
    {"ext4_ext_convert_to_initialized_enter", "ext4", fields_179, forms_178, 7, TEXT_PAIRS, false},
    {"ext4_ext_convert_to_initialized_fastpath", "ext4", fields_180, forms_179, 10, TEXT_PAIRS, false},
    {"ext4_ext_handle_unwritten_extents", "ext4", fields_181, forms_180, 8, TEXT_PAIRS, false},
    {"ext4_ext_in_cache", "ext4", fields_182, forms_181, 4, TEXT_PAIRS, false},
    {"ext4_ext_load_extent", "ext4", fields_183, forms_182, 4, TEXT_PAIRS, false},
    {"ext4_ext_map_blocks_enter", "ext4", fields_184, forms_183, 5, TEXT_PAIRS, false},
    {"ext4_ext_map_blocks_exit", "ext4", fields_185, forms_184, 8, TEXT_PAIRS, false},
    {"ext4_ext_put_in_cache", "ext4", fields_186, forms_185, 5, TEXT_PAIRS, false},
    {"ext4_ext_remove_space", "ext4", fields_187, forms_186, 5, TEXT_PAIRS, false},
    {"ext4_ext_remove_space_done", "ext4", fields_188, forms_187, 9, TEXT_PAIRS, false},
    {"ext4_ext_rm_idx", "ext4", fields_189, forms_188, 3, TEXT_PAIRS, false},
    {"ext4_ext_rm_leaf", "ext4", fields_190, forms_189, 9, TEXT_PAIRS, false},
    {"ext4_ext_show_extent", "ext4", fields_191, forms_190, 5, TEXT_PAIRS, false},
    {"ext4_fallocate_enter", "ext4", fields_192, forms_191, 5, TEXT_PAIRS, false},
    {"ext4_fallocate_exit", "ext4", fields_193, forms_192, 5, TEXT_PAIRS, false},
    {"ext4_fc_cleanup", "ext4", fields_194, forms_193, 4, TEXT_PAIRS, false},
    {"ext4_fc_commit_start", "ext4", fields_195, forms_194, 2, TEXT_PAIRS, false},
    {"ext4_fc_commit_stop", "ext4", fields_196, forms_195, 7, TEXT_PAIRS, false},
    {"ext4_fc_lock_updates", "ext4", fields_197, forms_196, 7, TEXT_PAIRS, false},
    {"ext4_fc_replay", "ext4", fields_198, forms_197, 5, TEXT_PAIRS, false},
    {"ext4_fc_replay_scan", "ext4", fields_199, forms_198, 3, TEXT_PAIRS, false},
    {"ext4_fc_stats", "ext4", fields_200, forms_199, 5, TEXT_PAIRS, false},
    {"ext4_fc_track_create", "ext4", fields_201, forms_200, 6, TEXT_PAIRS, false},
    {"ext4_fc_track_inode", "ext4", fields_201, forms_201, 6, TEXT_PAIRS, false},
    {"ext4_fc_track_link", "ext4", fields_201, forms_200, 6, TEXT_PAIRS, false},
    {"ext4_fc_track_range", "ext4", fields_202, forms_202, 8, TEXT_PAIRS, false},
    {"ext4_fc_track_unlink", "ext4", fields_201, forms_200, 6, TEXT_PAIRS, false},
    {"ext4_find_delalloc_range", "ext4", fields_203, forms_203, 7, TEXT_PAIRS, false},
    {"ext4_forget", "ext4", fields_204, forms_204, 5, TEXT_PAIRS, false},
    {"ext4_free_blocks", "ext4", fields_205, forms_205, 6, TEXT_PAIRS, false},
    {"ext4_free_inode", "ext4", fields_206, forms_206, 6, TEXT_PAIRS, false},
    {"ext4_fsmap_high_key", "ext4", fields_207, forms_207, 6, TEXT_PAIRS, false},
    {"ext4_fsmap_low_key", "ext4", fields_207, forms_207, 6, TEXT_PAIRS, false},
    {"ext4_fsmap_mapping", "ext4", fields_207, forms_207, 6, TEXT_PAIRS, false},
    {"ext4_get_implied_cluster_alloc_exit", "ext4", fields_208, forms_208, 6, TEXT_PAIRS, false},
    {"ext4_get_reserved_cluster_alloc", "ext4", fields_209, forms_209, 4, TEXT_PAIRS, false},
    {"ext4_getfsmap_high_key", "ext4", fields_210, forms_210, 6, TEXT_PAIRS, false},
    {"ext4_getfsmap_low_key", "ext4", fields_210, forms_210, 6, TEXT_PAIRS, false},
    {"ext4_getfsmap_mapping", "ext4", fields_210, forms_210, 6, TEXT_PAIRS, false},
    {"ext4_ind_map_blocks_enter", "ext4", fields_184, forms_183, 5, TEXT_PAIRS, false},
    {"ext4_ind_map_blocks_exit", "ext4", fields_185, forms_184, 8, TEXT_PAIRS, false},
    {"ext4_insert_range", "ext4", fields_152, forms_151, 4, TEXT_PAIRS, false},
    {"ext4_invalidate_folio", "ext4", fields_211, forms_211, 5, TEXT_PAIRS, false},
    {"ext4_invalidatepage", "ext4", fields_212, forms_212, 5, TEXT_PAIRS, false},
    {"ext4_journal_start", "ext4", fields_213, forms_213, 5, TEXT_PAIRS, false},
    {"ext4_journal_start_inode", "ext4", fields_214, forms_214, 7, TEXT_PAIRS, false},
    {"ext4_journal_start_reserved", "ext4", fields_215, forms_215, 3, TEXT_PAIRS, false},
    {"ext4_journal_start_sb", "ext4", fields_216, forms_216, 6, TEXT_PAIRS, false},
    {"ext4_journalled_invalidate_folio", "ext4", fields_211, forms_211, 5, TEXT_PAIRS, false},
    {"ext4_journalled_invalidatepage", "ext4", fields_212, forms_212, 5, TEXT_PAIRS, false},
    {"ext4_journalled_write_end", "ext4", fields_157, forms_156, 5, TEXT_PAIRS, false},
    {"ext4_lazy_itable_init", "ext4", fields_217, forms_217, 2, TEXT_PAIRS, false},
    {"ext4_load_inode", "ext4", fields_218, forms_218, 2, TEXT_PAIRS, false},
    {"ext4_load_inode_bitmap", "ext4", fields_217, forms_217, 2, TEXT_PAIRS, false},
    {"ext4_mark_inode_dirty", "ext4", fields_219, forms_219, 3, TEXT_PAIRS, false},
    {"ext4_mb_bitmap_load", "ext4", fields_217, forms_217, 2, TEXT_PAIRS, false},
    {"ext4_mb_buddy_bitmap_load", "ext4", fields_217, forms_217, 2, TEXT_PAIRS, false},
    {"ext4_mb_discard_preallocations", "ext4", fields_220, forms_220, 2, TEXT_PAIRS, false},
    {"ext4_mb_new_group_pa", "ext4", fields_221, forms_221, 5, TEXT_PAIRS, false},
    {"ext4_mb_new_inode_pa", "ext4", fields_221, forms_221, 5, TEXT_PAIRS, false},
    {"ext4_mb_release_group_pa", "ext4", fields_222, forms_222, 3, TEXT_PAIRS, false},
    {"ext4_mb_release_inode_pa", "ext4", fields_223, forms_223, 4, TEXT_PAIRS, false},
    {"ext4_mballoc_alloc", "ext4", fields_224, forms_224, 20, TEXT_PAIRS, false},
    {"ext4_mballoc_discard", "ext4", fields_225, forms_225, 5, TEXT_PAIRS, false},
    {"ext4_mballoc_free", "ext4", fields_225, forms_225, 5, TEXT_PAIRS, false},
    {"ext4_mballoc_prealloc", "ext4", fields_226, forms_226, 10, TEXT_PAIRS, false},
    {"ext4_move_extent_enter", "ext4", fields_227, forms_227, 7, TEXT_PAIRS, false},
    {"ext4_move_extent_exit", "ext4", fields_228, forms_228, 9, TEXT_PAIRS, false},
    {"ext4_nfs_commit_metadata", "ext4", fields_218, forms_218, 2, TEXT_PAIRS, false},
    {"ext4_other_inode_update_time", "ext4", fields_229, forms_229, 6, TEXT_PAIRS, false},
    {"ext4_prefetch_bitmaps", "ext4", fields_230, forms_230, 4, TEXT_PAIRS, false},
    {"ext4_punch_hole", "ext4", fields_192, forms_191, 5, TEXT_PAIRS, false},
    {"ext4_read_block_bitmap_load", "ext4", fields_231, forms_231, 3, TEXT_PAIRS, false},
    {"ext4_read_folio", "ext4", fields_232, forms_232, 3, TEXT_PAIRS, false},
    {"ext4_readpage", "ext4", fields_232, forms_233, 3, TEXT_PAIRS, false},
    {"ext4_release_folio", "ext4", fields_232, forms_232, 3, TEXT_PAIRS, false},
    {"ext4_releasepage", "ext4", fields_232, forms_233, 3, TEXT_PAIRS, false},
    {"ext4_remove_blocks", "ext4", fields_233, forms_234, 10, TEXT_PAIRS, false},
    {"ext4_request_blocks", "ext4", fields_234, forms_235, 10, TEXT_PAIRS, false},
    {"ext4_request_inode", "ext4", fields_235, forms_236, 3, TEXT_PAIRS, false},
    {"ext4_shutdown", "ext4", fields_236, forms_237, 2, TEXT_PAIRS, false},
    {"ext4_sync_file_enter", "ext4", fields_237, forms_238, 4, TEXT_PAIRS, false},
    {"ext4_sync_file_exit", "ext4", fields_238, forms_239, 3, TEXT_PAIRS, false},
    {"ext4_sync_fs", "ext4", fields_239, forms_240, 2, TEXT_PAIRS, false},
    {"ext4_trim_all_free", "ext4", fields_240, forms_241, 5, TEXT_PAIRS, false},
    {"ext4_trim_extent", "ext4", fields_240, forms_241, 5, TEXT_PAIRS, false},
    {"ext4_truncate_enter", "ext4", fields_241, forms_242, 3, TEXT_PAIRS, false},
    {"ext4_truncate_exit", "ext4", fields_241, forms_242, 3, TEXT_PAIRS, false},
    {"ext4_unlink_enter", "ext4", fields_242, forms_243, 4, TEXT_PAIRS, false},
    {"ext4_unlink_exit", "ext4", fields_238, forms_239, 3, TEXT_PAIRS, false},
    {"ext4_update_sb", "ext4", fields_243, forms_244, 3, TEXT_PAIRS, false},
    {"ext4_write_begin", "ext4", fields_156, forms_155, 5, TEXT_PAIRS, false},
    {"ext4_write_end", "ext4", fields_157, forms_156, 5, TEXT_PAIRS, false},
    {"ext4_writepage", "ext4", fields_232, forms_233, 3, TEXT_PAIRS, false},
    {"ext4_writepages", "ext4", fields_244, forms_245, 10, TEXT_PAIRS, false},
    {"ext4_writepages_result", "ext4", fields_245, forms_246, 7, TEXT_PAIRS, false},
    {"ext4_zero_range", "ext4", fields_192, forms_191, 5, TEXT_PAIRS, false},
    {"extlog_mem_event", "ras", fields_246, forms_247, 8, TEXT_PAIRS, false},
    {"fast_page_fault", "kvmmmu", fields_247, forms_248, 7, TEXT_PAIRS, false},
    {"fcntl_setlk", "filelock", fields_248, forms_249, 17, TEXT_PAIRS, false},
    {"fdb_delete", "bridge", fields_43, forms_250, 4, TEXT_PAIRS, false},
    {"fgraph_retaddr_entry", "ftrace", fields_249, forms_251, 7, TEXT_CALL, true},
    {"fib6_table_lookup", "fib6", fields_250, forms_252, 16, TEXT_PAIRS, false},
    {"fib_table_lookup", "fib", fields_251, forms_253, 15, TEXT_PAIRS, false},
    {"file_check_and_advance_wb_err", "filemap", fields_252, forms_254, 5, TEXT_PAIRS, false},
    {"filemap_set_wb_err", "filemap", fields_253, forms_255, 3, TEXT_PAIRS, false},
    {"fill_mg_cmtime", "timestamp", fields_254, forms_256, 7, TEXT_PAIRS, false},
    {"finish_task_reaping", "oom", fields_255, forms_257, 1, TEXT_PAIRS, false},
    {"flock_lock_inode", "filelock", fields_248, forms_249, 17, TEXT_PAIRS, false},
    {"flush_foreign", "writeback", fields_256, forms_258, 4, TEXT_PAIRS, false},
    {"folio_wait_writeback", "writeback", fields_257, forms_259, 3, TEXT_PAIRS, false},
    {"free_vmap_area_noflush", "vmalloc", fields_258, forms_260, 3, TEXT_PAIRS, false},
    {"fscache_access", "fscache", fields_259, forms_261, 4, TEXT_PAIRS, false},
    {"fscache_access_cache", "fscache", fields_260, forms_262, 4, TEXT_PAIRS, false},
    {"fscache_access_volume", "fscache", fields_261, forms_263, 5, TEXT_PAIRS, false},
    {"fscache_acquire", "fscache", fields_262, forms_264, 9, TEXT_PAIRS, false},
    {"fscache_active", "fscache", fields_263, forms_265, 5, TEXT_PAIRS, false},
    {"fscache_cache", "fscache", fields_264, forms_266, 3, TEXT_PAIRS, false},
    {"fscache_check_page", "fscache", fields_265, forms_267, 4, TEXT_PAIRS, false},
    {"fscache_cookie", "fscache", fields_266, forms_268, 8, TEXT_PAIRS, false},
    {"fscache_disable", "fscache", fields_267, forms_269, 5, TEXT_PAIRS, false},
    {"fscache_enable", "fscache", fields_267, forms_269, 5, TEXT_PAIRS, false},
    {"fscache_gang_lookup", "fscache", fields_268, forms_270, 5, TEXT_PAIRS, false},
    {"fscache_invalidate", "fscache", fields_269, forms_271, 2, TEXT_PAIRS, false},
    {"fscache_netfs", "fscache", fields_270, forms_272, 2, TEXT_PAIRS, false},
    {"fscache_op", "fscache", fields_271, forms_273, 3, TEXT_PAIRS, false},
    {"fscache_osm", "fscache", fields_272, forms_274, 6, TEXT_PAIRS, false},
    {"fscache_page", "fscache", fields_273, forms_275, 3, TEXT_PAIRS, false},
    {"fscache_page_op", "fscache", fields_274, forms_276, 4, TEXT_PAIRS, false},
    {"fscache_relinquish", "fscache", fields_275, forms_277, 9, TEXT_PAIRS, false},
    {"fscache_resize", "fscache", fields_276, forms_278, 3, TEXT_PAIRS, false},
    {"fscache_volume", "fscache", fields_277, forms_279, 3, TEXT_PAIRS, false},
    {"fscache_wake_cookie", "fscache", fields_278, forms_280, 1, TEXT_PAIRS, false},
    {"fscache_wrote_page", "fscache", fields_279, forms_281, 4, TEXT_PAIRS, false},
    {"fsnotify", "fsnotify", fields_280, forms_282, 7, TEXT_PAIRS, false},
    {"fsverity_enable", "fsverity", fields_281, forms_283, 5, TEXT_PAIRS, false},
    {"fsverity_merkle_hit", "fsverity", fields_282, forms_284, 5, TEXT_PAIRS, false},
    {"fsverity_tree_done", "fsverity", fields_283, forms_285, 7, TEXT_PAIRS, false},
    {"fsverity_verify_data_block", "fsverity", fields_284, forms_286, 3, TEXT_PAIRS, false},
    {"fsverity_verify_merkle_block", "fsverity", fields_285, forms_287, 4, TEXT_PAIRS, false},
    {"func_repeats", "ftrace", fields_286, forms_288, 5, TEXT_PAIRS, false},
    {"funcgraph_entry", "ftrace", fields_249, forms_289, 7, TEXT_CALL, true},
    {"funcgraph_exit", "ftrace", fields_287, forms_290, 7, TEXT_CALL, true},
    {"function", "ftrace", fields_288, forms_251, 2, TEXT_FUNCTION_CALL, true},
    {"fuse_request_end", "fuse", fields_289, forms_291, 4, TEXT_PAIRS, false},
    {"fuse_request_send", "fuse", fields_290, forms_292, 4, TEXT_PAIRS, false},
    {"fuse_request_sent", "fuse", fields_291, forms_293, 3, TEXT_PAIRS, false},
    {"generic_add_lease", "filelock", fields_292, forms_294, 12, TEXT_PAIRS, false},
    {"generic_delete_lease", "filelock", fields_48, forms_48, 16, TEXT_PAIRS, false},
    {"get_mapping_status", "mptcp", fields_293, forms_295, 16, TEXT_PAIRS, false},
    {"global_dirty_state", "writeback", fields_294, forms_296, 7, TEXT_PAIRS, false},
    {"gpio_direction", "gpio", fields_295, forms_297, 3, TEXT_PAIRS, false},
    {"gpio_value", "gpio", fields_296, forms_298, 3, TEXT_PAIRS, false},
    {"guest_halt_poll_ns", "power", fields_297, forms_299, 3, TEXT_PAIRS, false},
    {"handle_mmio_page_fault", "kvmmmu", fields_298, forms_300, 3, TEXT_PAIRS, false},
    {"handshake_cancel", "handshake", fields_299, forms_301, 3, TEXT_PAIRS, false},
    {"handshake_cancel_busy", "handshake", fields_299, forms_301, 3, TEXT_PAIRS, false},
    {"handshake_cancel_none", "handshake", fields_299, forms_301, 3, TEXT_PAIRS, false},
    {"handshake_cmd_accept", "handshake", fields_300, forms_302, 4, TEXT_PAIRS, false},
    {"handshake_cmd_accept_err", "handshake", fields_301, forms_303, 4, TEXT_PAIRS, false},
    {"handshake_cmd_done", "handshake", fields_300, forms_302, 4, TEXT_PAIRS, false},
    {"handshake_cmd_done_err", "handshake", fields_301, forms_303, 4, TEXT_PAIRS, false},
    {"handshake_complete", "handshake", fields_302, forms_304, 4, TEXT_PAIRS, false},
    {"handshake_destruct", "handshake", fields_299, forms_301, 3, TEXT_PAIRS, false},
    {"handshake_notify_err", "handshake", fields_301, forms_303, 4, TEXT_PAIRS, false},
    {"handshake_submit", "handshake", fields_299, forms_301, 3, TEXT_PAIRS, false},
    {"handshake_submit_err", "handshake", fields_301, forms_303, 4, TEXT_PAIRS, false},
    {"hrtimer_cancel", "timer", fields_303, forms_305, 1, TEXT_PAIRS, false},
    {"hrtimer_expire_entry", "timer", fields_304, forms_306, 3, TEXT_PAIRS, false},
    {"hrtimer_expire_exit", "timer", fields_303, forms_305, 1, TEXT_PAIRS, false},
    {"hrtimer_init", "timer", fields_305, forms_307, 3, TEXT_PAIRS, false},
    {"hrtimer_rearm", "timer", fields_306, forms_308, 2, TEXT_PAIRS, false},
    {"hrtimer_setup", "timer", fields_305, forms_307, 3, TEXT_PAIRS, false},
    {"hrtimer_start", "timer", fields_307, forms_309, 6, TEXT_PAIRS, false},
    {"hrtimer_start_expired", "timer", fields_303, forms_305, 1, TEXT_PAIRS, false},
    {"hugepage_set_pmd", "thp", fields_308, forms_310, 2, TEXT_PAIRS, false},
    {"hugepage_update", "thp", fields_309, forms_311, 4, TEXT_PAIRS, false},
    {"hugetlbfs_alloc_inode", "hugetlbfs", fields_310, forms_312, 4, TEXT_PAIRS, false},
    {"hugetlbfs_evict_inode", "hugetlbfs", fields_311, forms_313, 7, TEXT_PAIRS, false},
    {"hugetlbfs_fallocate", "hugetlbfs", fields_312, forms_314, 7, TEXT_PAIRS, false},
    {"hugetlbfs_free_inode", "hugetlbfs", fields_311, forms_313, 7, TEXT_PAIRS, false},
    {"hugetlbfs_setattr", "hugetlbfs", fields_313, forms_315, 8, TEXT_PAIRS, false},
    {"hwlat", "ftrace", fields_314, forms_316, 8, TEXT_PAIRS, true},
    {"hwmon_attr_show", "hwmon", fields_315, forms_317, 3, TEXT_PAIRS, false},
    {"hwmon_attr_show_string", "hwmon", fields_316, forms_318, 3, TEXT_PAIRS, false},
    {"hwmon_attr_store", "hwmon", fields_315, forms_317, 3, TEXT_PAIRS, false},
    {"hyperv_mmu_flush_tlb_multi", "hyperv", fields_317, forms_319, 4, TEXT_PAIRS, false},
    {"hyperv_mmu_flush_tlb_others", "hyperv", fields_317, forms_319, 4, TEXT_PAIRS, false},
    {"hyperv_nested_flush_guest_mapping", "hyperv", fields_318, forms_320, 2, TEXT_PAIRS, false},
    {"hyperv_nested_flush_guest_mapping_range", "hyperv", fields_318, forms_320, 2, TEXT_PAIRS, false},
    {"hyperv_send_ipi_mask", "hyperv", fields_319, forms_321, 2, TEXT_PAIRS, false},
    {"hyperv_send_ipi_one", "hyperv", fields_320, forms_322, 2, TEXT_PAIRS, false},
    {"i2c_read", "i2c", fields_321, forms_323, 5, TEXT_PAIRS, false},
    {"i2c_reply", "i2c", fields_322, forms_324, 6, TEXT_PAIRS, false},
    {"i2c_result", "i2c", fields_323, forms_325, 3, TEXT_PAIRS, false},
    {"i2c_write", "i2c", fields_322, forms_324, 6, TEXT_PAIRS, false},
    {"icmp_send", "icmp", fields_324, forms_326, 8, TEXT_PAIRS, false},
    {"inet_sk_error_report", "sock", fields_325, forms_327, 11, TEXT_PAIRS, false},
    {"inet_sock_set_state", "sock", fields_326, forms_328, 13, TEXT_PAIRS, false},
    {"initcall_finish", "initcall", fields_327, forms_329, 2, TEXT_PAIRS, false},
    {"initcall_level", "initcall", fields_328, forms_330, 1, TEXT_PAIRS, false},
    {"initcall_start", "initcall", fields_329, forms_331, 1, TEXT_PAIRS, false},
    {"inode_foreign_history", "writeback", fields_330, forms_332, 4, TEXT_PAIRS, false},
    {"inode_set_ctime_to_ts", "timestamp", fields_90, forms_91, 5, TEXT_PAIRS, false},
    {"inode_switch_wbs", "writeback", fields_331, forms_333, 4, TEXT_PAIRS, false},
    {"inode_switch_wbs_queue", "writeback", fields_332, forms_334, 4, TEXT_PAIRS, false},
    {"io_page_fault", "iommu", fields_333, forms_335, 4, TEXT_PAIRS, false},
    {"io_uring_complete", "io_uring", fields_334, forms_336, 7, TEXT_PAIRS, false},
    {"io_uring_cqe_overflow", "io_uring", fields_335, forms_337, 5, TEXT_PAIRS, false},
    {"io_uring_cqring_wait", "io_uring", fields_336, forms_338, 2, TEXT_PAIRS, false},
    {"io_uring_create", "io_uring", fields_337, forms_339, 5, TEXT_PAIRS, false},
    {"io_uring_defer", "io_uring", fields_338, forms_340, 5, TEXT_PAIRS, false},
    {"io_uring_fail_link", "io_uring", fields_339, forms_341, 6, TEXT_PAIRS, false},
    {"io_uring_file_get", "io_uring", fields_340, forms_342, 4, TEXT_PAIRS, false},
    {"io_uring_link", "io_uring", fields_341, forms_343, 3, TEXT_PAIRS, false},
    {"io_uring_local_work_run", "io_uring", fields_342, forms_344, 3, TEXT_PAIRS, false},
    {"io_uring_poll_arm", "io_uring", fields_343, forms_345, 7, TEXT_PAIRS, false},
    {"io_uring_poll_wake", "io_uring", fields_344, forms_346, 4, TEXT_PAIRS, false},
    {"io_uring_queue_async_work", "io_uring", fields_345, forms_347, 9, TEXT_PAIRS, false},
    {"io_uring_register", "io_uring", fields_346, forms_348, 6, TEXT_PAIRS, false},
    {"io_uring_req_failed", "io_uring", fields_347, forms_349, 17, TEXT_PAIRS, false},
    {"io_uring_short_write", "io_uring", fields_348, forms_350, 4, TEXT_PAIRS, false},
    {"io_uring_submit_req", "io_uring", fields_349, forms_351, 7, TEXT_PAIRS, false},
    {"io_uring_submit_sqe", "io_uring", fields_350, forms_352, 8, TEXT_PAIRS, false},
    {"io_uring_task_add", "io_uring", fields_351, forms_353, 6, TEXT_PAIRS, false},
    {"io_uring_task_run", "io_uring", fields_352, forms_354, 4, TEXT_PAIRS, false},
    {"io_uring_task_work_run", "io_uring", fields_353, forms_355, 3, TEXT_PAIRS, false},
    {"iocost_inuse_adjust", "iocost", fields_354, forms_356, 7, TEXT_PAIRS, false},
    {"iocost_inuse_shortage", "iocost", fields_354, forms_356, 7, TEXT_PAIRS, false},
    {"iocost_inuse_transfer", "iocost", fields_354, forms_356, 7, TEXT_PAIRS, false},
    {"iocost_ioc_vrate_adj", "iocost", fields_355, forms_357, 9, TEXT_PAIRS, false},
    {"iocost_iocg_activate", "iocost", fields_356, forms_358, 12, TEXT_PAIRS, false},
    {"iocost_iocg_forgive_debt", "iocost", fields_357, forms_359, 9, TEXT_PAIRS, false},
    {"iocost_iocg_idle", "iocost", fields_356, forms_358, 12, TEXT_PAIRS, false},
    {"iomap_add_to_ioend", "iomap", fields_358, forms_360, 10, TEXT_PAIRS, false},
    {"iomap_apply", "iomap", fields_359, forms_361, 8, TEXT_PAIRS, false},
    {"iomap_apply_dstmap", "iomap", fields_360, forms_362, 8, TEXT_PAIRS, false},
    {"iomap_apply_srcmap", "iomap", fields_360, forms_362, 8, TEXT_PAIRS, false},
    {"iomap_dio_complete", "iomap", fields_361, forms_363, 8, TEXT_PAIRS, false},
    {"iomap_dio_invalidate_fail", "iomap", fields_362, forms_364, 5, TEXT_PAIRS, false},
    {"iomap_dio_rw_begin", "iomap", fields_363, forms_365, 9, TEXT_PAIRS, false},
    {"iomap_dio_rw_queued", "iomap", fields_364, forms_366, 5, TEXT_PAIRS, false},
    {"iomap_invalidate_folio", "iomap", fields_364, forms_366, 5, TEXT_PAIRS, false},
    {"iomap_invalidatepage", "iomap", fields_365, forms_367, 5, TEXT_PAIRS, false},
    {"iomap_iter", "iomap", fields_366, forms_368, 9, TEXT_PAIRS, false},
    {"iomap_iter_dstmap", "iomap", fields_367, forms_369, 8, TEXT_PAIRS, false},
    {"iomap_iter_srcmap", "iomap", fields_367, forms_369, 8, TEXT_PAIRS, false},
    {"iomap_readahead", "iomap", fields_368, forms_370, 3, TEXT_PAIRS, false},
    {"iomap_readpage", "iomap", fields_368, forms_370, 3, TEXT_PAIRS, false},
    {"iomap_release_folio", "iomap", fields_364, forms_366, 5, TEXT_PAIRS, false},
    {"iomap_releasepage", "iomap", fields_365, forms_367, 5, TEXT_PAIRS, false},
    {"iomap_writeback_folio", "iomap", fields_364, forms_366, 5, TEXT_PAIRS, false},
    {"iomap_writepage", "iomap", fields_362, forms_364, 5, TEXT_PAIRS, false},
    {"iomap_writepage_map", "iomap", fields_369, forms_371, 10, TEXT_PAIRS, false},
    {"iomap_zero_iter", "iomap", fields_364, forms_366, 5, TEXT_PAIRS, false},
    {"ipi_entry", "ipi", fields_370, forms_372, 1, TEXT_PAIRS, true},
    {"ipi_exit", "ipi", fields_370, forms_372, 1, TEXT_PAIRS, true},
    {"ipi_raise", "ipi", fields_371, forms_373, 3, TEXT_PAIRS, false},
    {"ipi_send_cpu", "ipi", fields_372, forms_374, 3, TEXT_PAIRS, false},
    {"ipi_send_cpumask", "ipi", fields_373, forms_375, 3, TEXT_PAIRS, false},
    {"irq_handler_entry", "irq", fields_374, forms_376, 2, TEXT_PAIRS, true},
    {"irq_handler_exit", "irq", fields_375, forms_377, 2, TEXT_PAIRS, true},
    {"irq_matrix_alloc", "irq_matrix", fields_376, forms_378, 10, TEXT_PAIRS, false},
    {"irq_matrix_alloc_managed", "irq_matrix", fields_376, forms_378, 10, TEXT_PAIRS, false},
    {"irq_matrix_alloc_reserved", "irq_matrix", fields_376, forms_378, 10, TEXT_PAIRS, false},
    {"irq_matrix_assign", "irq_matrix", fields_376, forms_378, 10, TEXT_PAIRS, false},
    {"irq_matrix_assign_system", "irq_matrix", fields_377, forms_379, 5, TEXT_PAIRS, false},
    {"irq_matrix_free", "irq_matrix", fields_376, forms_378, 10, TEXT_PAIRS, false},
    {"irq_matrix_offline", "irq_matrix", fields_378, forms_380, 4, TEXT_PAIRS, false},
    {"irq_matrix_online", "irq_matrix", fields_378, forms_380, 4, TEXT_PAIRS, false},
    {"irq_matrix_remove_managed", "irq_matrix", fields_376, forms_378, 10, TEXT_PAIRS, false},
    {"irq_matrix_remove_reserved", "irq_matrix", fields_378, forms_380, 4, TEXT_PAIRS, false},
    {"irq_matrix_reserve", "irq_matrix", fields_378, forms_380, 4, TEXT_PAIRS, false},
    {"irq_matrix_reserve_managed", "irq_matrix", fields_376, forms_378, 10, TEXT_PAIRS, false},
    {"irq_noise", "osnoise", fields_379, forms_381, 4, TEXT_PAIRS, false},
    {"irq_work_entry", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"irq_work_exit", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"itimer_expire", "timer", fields_380, forms_382, 3, TEXT_PAIRS, false},
    {"itimer_state", "timer", fields_381, forms_383, 6, TEXT_PAIRS, false},
    {"jbd2_checkpoint", "jbd2", fields_382, forms_384, 2, TEXT_PAIRS, false},
    {"jbd2_checkpoint_stats", "jbd2", fields_383, forms_385, 6, TEXT_PAIRS, false},
    {"jbd2_commit_flushing", "jbd2", fields_384, forms_386, 3, TEXT_PAIRS, false},
    {"jbd2_commit_locking", "jbd2", fields_384, forms_386, 3, TEXT_PAIRS, false},
    {"jbd2_commit_logging", "jbd2", fields_384, forms_386, 3, TEXT_PAIRS, false},
    {"jbd2_drop_transaction", "jbd2", fields_384, forms_386, 3, TEXT_PAIRS, false},
    {"jbd2_end_commit", "jbd2", fields_385, forms_387, 4, TEXT_PAIRS, false},
    {"jbd2_handle_extend", "jbd2", fields_386, forms_388, 6, TEXT_PAIRS, false},
    {"jbd2_handle_restart", "jbd2", fields_387, forms_389, 5, TEXT_PAIRS, false},
    {"jbd2_handle_start", "jbd2", fields_387, forms_389, 5, TEXT_PAIRS, false},
    {"jbd2_handle_stats", "jbd2", fields_388, forms_390, 8, TEXT_PAIRS, false},
    {"jbd2_lock_buffer_stall", "jbd2", fields_389, forms_391, 2, TEXT_PAIRS, false},
    {"jbd2_run_stats", "jbd2", fields_390, forms_392, 11, TEXT_PAIRS, false},
    {"jbd2_shrink_checkpoint_list", "jbd2", fields_391, forms_393, 6, TEXT_PAIRS, false},
    {"jbd2_shrink_count", "jbd2", fields_392, forms_394, 3, TEXT_PAIRS, false},
    {"jbd2_shrink_scan_enter", "jbd2", fields_392, forms_394, 3, TEXT_PAIRS, false},
    {"jbd2_shrink_scan_exit", "jbd2", fields_393, forms_395, 4, TEXT_PAIRS, false},
    {"jbd2_start_commit", "jbd2", fields_384, forms_386, 3, TEXT_PAIRS, false},
    {"jbd2_submit_inode_data", "jbd2", fields_218, forms_396, 2, TEXT_PAIRS, false},
    {"jbd2_update_log_tail", "jbd2", fields_394, forms_397, 5, TEXT_PAIRS, false},
    {"jbd2_write_superblock", "jbd2", fields_395, forms_398, 3, TEXT_PAIRS, false},
    {"kernel_stack", "ftrace", fields_396, forms_251, 1, TEXT_STACK, true},
    {"kfree", "kmem", fields_397, forms_399, 2, TEXT_PAIRS, false},
    {"kfree_skb", "skb", fields_398, forms_400, 5, TEXT_PAIRS, false},
    {"kmalloc", "kmem", fields_399, forms_401, 7, TEXT_PAIRS, false},
    {"kmalloc_node", "kmem", fields_400, forms_402, 6, TEXT_PAIRS, false},
    {"kmem_cache_alloc", "kmem", fields_401, forms_403, 8, TEXT_PAIRS, false},
    {"kmem_cache_alloc_node", "kmem", fields_400, forms_402, 6, TEXT_PAIRS, false},
    {"kmem_cache_free", "kmem", fields_402, forms_404, 3, TEXT_PAIRS, false},
    {"ksm_advisor", "ksm", fields_403, forms_405, 3, TEXT_PAIRS, false},
    {"ksm_enter", "ksm", fields_404, forms_406, 1, TEXT_PAIRS, false},
    {"ksm_exit", "ksm", fields_404, forms_406, 1, TEXT_PAIRS, false},
    {"ksm_merge_one_page", "ksm", fields_405, forms_407, 4, TEXT_PAIRS, false},
    {"ksm_merge_with_ksm_page", "ksm", fields_406, forms_408, 5, TEXT_PAIRS, false},
    {"ksm_remove_ksm_page", "ksm", fields_407, forms_409, 1, TEXT_PAIRS, false},
    {"ksm_remove_rmap_item", "ksm", fields_408, forms_410, 3, TEXT_PAIRS, false},
    {"ksm_start_scan", "ksm", fields_409, forms_411, 2, TEXT_PAIRS, false},
    {"ksm_stop_scan", "ksm", fields_409, forms_411, 2, TEXT_PAIRS, false},
    {"kvm_ack_irq", "kvm", fields_410, forms_412, 2, TEXT_PAIRS, false},
    {"kvm_age_hva", "kvm", fields_411, forms_413, 2, TEXT_PAIRS, false},
    {"kvm_apic", "kvm", fields_412, forms_414, 3, TEXT_PAIRS, false},
    {"kvm_apic_accept_irq", "kvm", fields_413, forms_415, 4, TEXT_PAIRS, false},
    {"kvm_apic_ipi", "kvm", fields_414, forms_416, 2, TEXT_PAIRS, false},
    {"kvm_apicv_accept_irq", "kvm", fields_413, forms_415, 4, TEXT_PAIRS, false},
    {"kvm_apicv_inhibit_changed", "kvm", fields_415, forms_417, 3, TEXT_PAIRS, false},
    {"kvm_async_pf_completed", "kvm", fields_416, forms_418, 2, TEXT_PAIRS, false},
    {"kvm_async_pf_not_present", "kvm", fields_417, forms_419, 2, TEXT_PAIRS, false},
    {"kvm_async_pf_ready", "kvm", fields_417, forms_419, 2, TEXT_PAIRS, false},
    {"kvm_async_pf_repeated_fault", "kvm", fields_418, forms_420, 2, TEXT_PAIRS, false},
    {"kvm_avic_doorbell", "kvm", fields_419, forms_421, 2, TEXT_PAIRS, false},
    {"kvm_avic_ga_log", "kvm", fields_420, forms_422, 2, TEXT_PAIRS, false},
    {"kvm_avic_incomplete_ipi", "kvm", fields_421, forms_423, 5, TEXT_PAIRS, false},
    {"kvm_avic_kick_vcpu_slowpath", "kvm", fields_422, forms_424, 3, TEXT_PAIRS, false},
    {"kvm_avic_unaccelerated_access", "kvm", fields_423, forms_425, 5, TEXT_PAIRS, false},
    {"kvm_cpuid", "kvm", fields_424, forms_426, 8, TEXT_PAIRS, false},
    {"kvm_cr", "kvm", fields_425, forms_427, 3, TEXT_PAIRS, false},
    {"kvm_dirty_ring_exit", "kvm", fields_426, forms_428, 1, TEXT_PAIRS, false},
    {"kvm_dirty_ring_push", "kvm", fields_427, forms_429, 5, TEXT_PAIRS, false},
    {"kvm_dirty_ring_reset", "kvm", fields_428, forms_430, 3, TEXT_PAIRS, false},
    {"kvm_emulate_insn", "kvm", fields_429, forms_431, 6, TEXT_PAIRS, false},
    {"kvm_entry", "kvm", fields_430, forms_432, 5, TEXT_PAIRS, false},
    {"kvm_eoi", "kvm", fields_431, forms_433, 2, TEXT_PAIRS, false},
    {"kvm_exit", "kvm", fields_432, forms_434, 9, TEXT_PAIRS, false},
    {"kvm_fast_mmio", "kvm", fields_433, forms_435, 1, TEXT_PAIRS, false},
    {"kvm_fpu", "kvm", fields_434, forms_436, 1, TEXT_PAIRS, false},
    {"kvm_halt_poll_ns", "kvm", fields_435, forms_437, 4, TEXT_PAIRS, false},
    {"kvm_hv_flush_tlb", "kvm", fields_436, forms_438, 4, TEXT_PAIRS, false},
    {"kvm_hv_flush_tlb_ex", "kvm", fields_437, forms_439, 5, TEXT_PAIRS, false},
    {"kvm_hv_hypercall", "kvm", fields_438, forms_440, 7, TEXT_PAIRS, false},
    {"kvm_hv_hypercall_done", "kvm", fields_439, forms_441, 1, TEXT_PAIRS, false},
    {"kvm_hv_notify_acked_sint", "kvm", fields_440, forms_442, 2, TEXT_PAIRS, false},
    {"kvm_hv_send_ipi", "kvm", fields_441, forms_443, 2, TEXT_PAIRS, false},
    {"kvm_hv_send_ipi_ex", "kvm", fields_442, forms_444, 3, TEXT_PAIRS, false},
    {"kvm_hv_stimer_callback", "kvm", fields_443, forms_445, 2, TEXT_PAIRS, false},
    {"kvm_hv_stimer_cleanup", "kvm", fields_443, forms_445, 2, TEXT_PAIRS, false},
    {"kvm_hv_stimer_expiration", "kvm", fields_444, forms_446, 4, TEXT_PAIRS, false},
    {"kvm_hv_stimer_set_config", "kvm", fields_445, forms_447, 4, TEXT_PAIRS, false},
    {"kvm_hv_stimer_set_count", "kvm", fields_446, forms_448, 4, TEXT_PAIRS, false},
    {"kvm_hv_stimer_start_one_shot", "kvm", fields_447, forms_449, 4, TEXT_PAIRS, false},
    {"kvm_hv_stimer_start_periodic", "kvm", fields_448, forms_450, 4, TEXT_PAIRS, false},
    {"kvm_hv_syndbg_get_msr", "kvm", fields_449, forms_451, 4, TEXT_PAIRS, false},
    {"kvm_hv_syndbg_set_msr", "kvm", fields_449, forms_451, 4, TEXT_PAIRS, false},
    {"kvm_hv_synic_send_eoi", "kvm", fields_450, forms_452, 4, TEXT_PAIRS, false},
    {"kvm_hv_synic_set_irq", "kvm", fields_450, forms_453, 4, TEXT_PAIRS, false},
    {"kvm_hv_synic_set_msr", "kvm", fields_451, forms_454, 4, TEXT_PAIRS, false},
    {"kvm_hv_timer_state", "kvm", fields_452, forms_455, 2, TEXT_PAIRS, false},
    {"kvm_hypercall", "kvm", fields_453, forms_456, 5, TEXT_PAIRS, false},
    {"kvm_inj_exception", "kvm", fields_454, forms_457, 4, TEXT_PAIRS, false},
    {"kvm_inj_virq", "kvm", fields_455, forms_458, 3, TEXT_PAIRS, false},
    {"kvm_invlpga", "kvm", fields_456, forms_459, 3, TEXT_PAIRS, false},
    {"kvm_ioapic_delayed_eoi_inj", "kvm", fields_457, forms_460, 1, TEXT_PAIRS, false},
    {"kvm_ioapic_set_irq", "kvm", fields_458, forms_461, 3, TEXT_PAIRS, false},
    {"kvm_mmio", "kvm", fields_459, forms_462, 4, TEXT_PAIRS, false},
    {"kvm_mmu_get_page", "kvmmmu", fields_460, forms_463, 6, TEXT_PAIRS, false},
    {"kvm_mmu_pagetable_walk", "kvmmmu", fields_461, forms_464, 2, TEXT_PAIRS, false},
    {"kvm_mmu_paging_element", "kvmmmu", fields_462, forms_465, 2, TEXT_PAIRS, false},
    {"kvm_mmu_prepare_zap_page", "kvmmmu", fields_463, forms_466, 5, TEXT_PAIRS, false},
    {"kvm_mmu_set_accessed_bit", "kvmmmu", fields_464, forms_467, 1, TEXT_PAIRS, false},
    {"kvm_mmu_set_dirty_bit", "kvmmmu", fields_464, forms_467, 1, TEXT_PAIRS, false},
    {"kvm_mmu_set_spte", "kvmmmu", fields_465, forms_468, 7, TEXT_PAIRS, false},
    {"kvm_mmu_split_huge_page", "kvmmmu", fields_466, forms_469, 4, TEXT_PAIRS, false},
    {"kvm_mmu_spte_requested", "kvmmmu", fields_467, forms_470, 4, TEXT_PAIRS, false},
    {"kvm_mmu_sync_page", "kvmmmu", fields_463, forms_466, 5, TEXT_PAIRS, false},
    {"kvm_mmu_unsync_page", "kvmmmu", fields_463, forms_466, 5, TEXT_PAIRS, false},
    {"kvm_mmu_walker_error", "kvmmmu", fields_468, forms_471, 1, TEXT_PAIRS, false},
    {"kvm_mmu_zap_all_fast", "kvmmmu", fields_469, forms_472, 2, TEXT_PAIRS, false},
    {"kvm_msi_set_irq", "kvm", fields_470, forms_473, 2, TEXT_PAIRS, false},
    {"kvm_msr", "kvm", fields_471, forms_474, 4, TEXT_PAIRS, false},
    {"kvm_nested_intercepts", "kvm", fields_472, forms_475, 6, TEXT_PAIRS, false},
    {"kvm_nested_intr_vmexit", "kvm", fields_473, forms_476, 1, TEXT_PAIRS, false},
    {"kvm_nested_vmenter", "kvm", fields_474, forms_477, 8, TEXT_PAIRS, false},
    {"kvm_nested_vmenter_failed", "kvm", fields_475, forms_478, 2, TEXT_PAIRS, false},
    {"kvm_nested_vmexit", "kvm", fields_476, forms_479, 9, TEXT_PAIRS, false},
    {"kvm_nested_vmexit_inject", "kvm", fields_477, forms_480, 6, TEXT_PAIRS, false},
    {"kvm_page_fault", "kvm", fields_478, forms_481, 4, TEXT_PAIRS, false},
    {"kvm_pi_irte_update", "kvm", fields_479, forms_482, 5, TEXT_PAIRS, false},
    {"kvm_pic_set_irq", "kvm", fields_480, forms_483, 5, TEXT_PAIRS, false},
    {"kvm_pio", "kvm", fields_481, forms_484, 5, TEXT_PAIRS, false},
    {"kvm_ple_window_update", "kvm", fields_482, forms_485, 3, TEXT_PAIRS, false},
    {"kvm_pml_full", "kvm", fields_483, forms_486, 1, TEXT_PAIRS, false},
    {"kvm_pv_eoi", "kvm", fields_431, forms_433, 2, TEXT_PAIRS, false},
    {"kvm_pv_tlb_flush", "kvm", fields_484, forms_487, 2, TEXT_PAIRS, false},
    {"kvm_pvclock_update", "kvm", fields_485, forms_488, 7, TEXT_PAIRS, false},
    {"kvm_rmp_fault", "kvm", fields_486, forms_489, 6, TEXT_PAIRS, false},
    {"kvm_set_irq", "kvm", fields_487, forms_490, 3, TEXT_PAIRS, false},
    {"kvm_skinit", "kvm", fields_488, forms_491, 2, TEXT_PAIRS, false},
    {"kvm_smm_transition", "kvm", fields_489, forms_492, 3, TEXT_PAIRS, false},
    {"kvm_tdp_mmu_spte_changed", "kvmmmu", fields_490, forms_493, 5, TEXT_PAIRS, false},
    {"kvm_test_age_hva", "kvm", fields_491, forms_494, 1, TEXT_PAIRS, false},
    {"kvm_track_tsc", "kvm", fields_492, forms_495, 5, TEXT_PAIRS, false},
    {"kvm_try_async_get_page", "kvm", fields_418, forms_420, 2, TEXT_PAIRS, false},
    {"kvm_unmap_hva_range", "kvm", fields_411, forms_496, 2, TEXT_PAIRS, false},
    {"kvm_update_master_clock", "kvm", fields_493, forms_497, 3, TEXT_PAIRS, false},
    {"kvm_userspace_exit", "kvm", fields_494, forms_498, 2, TEXT_PAIRS, false},
    {"kvm_vcpu_wakeup", "kvm", fields_495, forms_499, 3, TEXT_PAIRS, false},
    {"kvm_vmgexit_enter", "kvm", fields_496, forms_500, 4, TEXT_PAIRS, false},
    {"kvm_vmgexit_exit", "kvm", fields_496, forms_500, 4, TEXT_PAIRS, false},
    {"kvm_vmgexit_msr_protocol_enter", "kvm", fields_497, forms_501, 2, TEXT_PAIRS, false},
    {"kvm_vmgexit_msr_protocol_exit", "kvm", fields_498, forms_502, 3, TEXT_PAIRS, false},
    {"kvm_wait_lapic_expire", "kvm", fields_499, forms_503, 2, TEXT_PAIRS, false},
    {"kvm_write_tsc_offset", "kvm", fields_500, forms_504, 3, TEXT_PAIRS, false},
    {"kvm_xen_hypercall", "kvm", fields_501, forms_505, 8, TEXT_PAIRS, false},
    {"leases_conflict", "filelock", fields_502, forms_506, 7, TEXT_PAIRS, false},
    {"local_timer_entry", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"local_timer_exit", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"locks_get_lock_context", "filelock", fields_503, forms_507, 5, TEXT_PAIRS, false},
    {"locks_remove_posix", "filelock", fields_248, forms_249, 17, TEXT_PAIRS, false},
    {"ma_op", "maple_tree", fields_504, forms_508, 6, TEXT_PAIRS, false},
    {"ma_read", "maple_tree", fields_504, forms_508, 6, TEXT_PAIRS, false},
    {"ma_write", "maple_tree", fields_505, forms_509, 8, TEXT_PAIRS, false},
    {"map", "iommu", fields_506, forms_510, 3, TEXT_PAIRS, false},
    {"map_sg", "intel_iommu", fields_33, forms_33, 6, TEXT_PAIRS, false},
    {"map_single", "intel_iommu", fields_34, forms_34, 4, TEXT_PAIRS, false},
    {"mark_mmio_spte", "kvmmmu", fields_507, forms_511, 4, TEXT_PAIRS, false},
    {"mark_victim", "oom", fields_508, forms_512, 9, TEXT_PAIRS, false},
    {"mc_event", "ras", fields_509, forms_513, 12, TEXT_PAIRS, false},
    {"mce_record", "mce", fields_510, forms_514, 20, TEXT_PAIRS, false},
    {"mdio_access", "mdio", fields_511, forms_515, 5, TEXT_PAIRS, false},
    {"mem_connect", "xdp", fields_512, forms_516, 6, TEXT_PAIRS, false},
    {"mem_disconnect", "xdp", fields_513, forms_517, 4, TEXT_PAIRS, false},
    {"mem_return_failed", "xdp", fields_514, forms_518, 3, TEXT_PAIRS, false},
    {"memcg_flush_stats", "memcg", fields_515, forms_519, 4, TEXT_PAIRS, false},
    {"memory_failure_event", "ras", fields_516, forms_520, 3, TEXT_PAIRS, false},
    {"mm_alloc_contig_migrate_range_info", "kmem", fields_517, forms_521, 6, TEXT_PAIRS, false},
    {"mm_calculate_totalreserve_pages", "kmem", fields_518, forms_522, 1, TEXT_PAIRS, false},
    {"mm_collapse_huge_page", "huge_memory", fields_519, forms_523, 4, TEXT_PAIRS, false},
    {"mm_collapse_huge_page_isolate", "huge_memory", fields_520, forms_524, 6, TEXT_PAIRS, false},
    {"mm_collapse_huge_page_swapin", "huge_memory", fields_521, forms_525, 5, TEXT_PAIRS, false},
    {"mm_compaction_begin", "compaction", fields_522, forms_526, 5, TEXT_PAIRS, false},
    {"mm_compaction_defer_compaction", "compaction", fields_523, forms_527, 7, TEXT_PAIRS, false},
    {"mm_compaction_defer_reset", "compaction", fields_523, forms_527, 7, TEXT_PAIRS, false},
    {"mm_compaction_deferred", "compaction", fields_523, forms_527, 7, TEXT_PAIRS, false},
    {"mm_compaction_end", "compaction", fields_524, forms_528, 6, TEXT_PAIRS, false},
    {"mm_compaction_fast_isolate_freepages", "compaction", fields_525, forms_529, 4, TEXT_PAIRS, false},
    {"mm_compaction_finished", "compaction", fields_526, forms_530, 4, TEXT_PAIRS, false},
    {"mm_compaction_isolate_freepages", "compaction", fields_525, forms_529, 4, TEXT_PAIRS, false},
    {"mm_compaction_isolate_migratepages", "compaction", fields_525, forms_529, 4, TEXT_PAIRS, false},
    {"mm_compaction_kcompactd_sleep", "compaction", fields_527, forms_531, 1, TEXT_PAIRS, false},
    {"mm_compaction_kcompactd_wake", "compaction", fields_528, forms_532, 3, TEXT_PAIRS, false},
    {"mm_compaction_migratepages", "compaction", fields_529, forms_533, 2, TEXT_PAIRS, false},
    {"mm_compaction_suitable", "compaction", fields_526, forms_530, 4, TEXT_PAIRS, false},
    {"mm_compaction_try_to_compact_pages", "compaction", fields_530, forms_534, 3, TEXT_PAIRS, false},
    {"mm_compaction_wakeup_kcompactd", "compaction", fields_528, forms_532, 3, TEXT_PAIRS, false},
    {"mm_filemap_add_to_page_cache", "filemap", fields_531, forms_535, 7, TEXT_PAIRS, false},
    {"mm_filemap_delete_from_page_cache", "filemap", fields_531, forms_535, 7, TEXT_PAIRS, false},
    {"mm_filemap_fault", "filemap", fields_532, forms_536, 4, TEXT_PAIRS, false},
    {"mm_filemap_get_pages", "filemap", fields_533, forms_537, 5, TEXT_PAIRS, false},
    {"mm_filemap_map_pages", "filemap", fields_533, forms_537, 5, TEXT_PAIRS, false},
    {"mm_khugepaged_collapse_file", "huge_memory", fields_534, forms_538, 8, TEXT_PAIRS, false},
    {"mm_khugepaged_scan", "huge_memory", fields_535, forms_539, 3, TEXT_PAIRS, false},
    {"mm_khugepaged_scan_file", "huge_memory", fields_536, forms_540, 6, TEXT_PAIRS, false},
    {"mm_khugepaged_scan_pmd", "huge_memory", fields_537, forms_541, 7, TEXT_PAIRS, false},
    {"mm_lru_activate", "pagemap", fields_538, forms_542, 3, TEXT_PAIRS, false},
    {"mm_lru_insertion", "pagemap", fields_539, forms_543, 5, TEXT_PAIRS, false},
    {"mm_migrate_pages", "migrate", fields_540, forms_544, 8, TEXT_PAIRS, false},
    {"mm_migrate_pages_start", "migrate", fields_541, forms_545, 2, TEXT_PAIRS, false},
    {"mm_page_alloc", "kmem", fields_542, forms_546, 5, TEXT_PAIRS, false},
    {"mm_page_alloc_extfrag", "kmem", fields_543, forms_547, 9, TEXT_PAIRS, false},
    {"mm_page_alloc_zone_locked", "kmem", fields_544, forms_548, 5, TEXT_PAIRS, false},
    {"mm_page_free", "kmem", fields_545, forms_549, 3, TEXT_PAIRS, false},
    {"mm_page_free_batched", "kmem", fields_546, forms_550, 2, TEXT_PAIRS, false},
    {"mm_page_pcpu_drain", "kmem", fields_547, forms_551, 4, TEXT_PAIRS, false},
    {"mm_setup_per_zone_lowmem_reserve", "kmem", fields_548, forms_552, 4, TEXT_PAIRS, false},
    {"mm_setup_per_zone_wmarks", "kmem", fields_549, forms_553, 6, TEXT_PAIRS, false},
    {"mm_shrink_slab_end", "vmscan", fields_550, forms_554, 9, TEXT_PAIRS, false},
    {"mm_shrink_slab_start", "vmscan", fields_551, forms_555, 11, TEXT_PAIRS, false},
    {"mm_vmscan_balance_pgdat_begin", "vmscan", fields_552, forms_556, 3, TEXT_PAIRS, false},
    {"mm_vmscan_balance_pgdat_end", "vmscan", fields_553, forms_557, 4, TEXT_PAIRS, false},
    {"mm_vmscan_direct_reclaim_begin", "vmscan", fields_554, forms_558, 5, TEXT_PAIRS, false},
    {"mm_vmscan_direct_reclaim_end", "vmscan", fields_555, forms_559, 4, TEXT_PAIRS, false},
    {"mm_vmscan_inactive_list_is_low", "vmscan", fields_556, forms_560, 8, TEXT_PAIRS, false},
    {"mm_vmscan_kswapd_clear_hopeless", "vmscan", fields_557, forms_561, 2, TEXT_PAIRS, false},
    {"mm_vmscan_kswapd_reclaim_fail", "vmscan", fields_558, forms_562, 2, TEXT_PAIRS, false},
    {"mm_vmscan_kswapd_sleep", "vmscan", fields_527, forms_531, 1, TEXT_PAIRS, false},
    {"mm_vmscan_kswapd_wake", "vmscan", fields_559, forms_563, 3, TEXT_PAIRS, false},
    {"mm_vmscan_lru_isolate", "vmscan", fields_560, forms_564, 8, TEXT_PAIRS, false},
    {"mm_vmscan_lru_shrink_active", "vmscan", fields_561, forms_565, 7, TEXT_PAIRS, false},
    {"mm_vmscan_lru_shrink_inactive", "vmscan", fields_562, forms_566, 13, TEXT_PAIRS, false},
    {"mm_vmscan_memcg_reclaim_begin", "vmscan", fields_554, forms_558, 5, TEXT_PAIRS, false},
    {"mm_vmscan_memcg_reclaim_end", "vmscan", fields_555, forms_559, 4, TEXT_PAIRS, false},
    {"mm_vmscan_memcg_softlimit_reclaim_begin", "vmscan", fields_554, forms_558, 5, TEXT_PAIRS, false},
    {"mm_vmscan_memcg_softlimit_reclaim_end", "vmscan", fields_555, forms_559, 4, TEXT_PAIRS, false},
    {"mm_vmscan_node_reclaim_begin", "vmscan", fields_563, forms_567, 3, TEXT_PAIRS, false},
    {"mm_vmscan_node_reclaim_end", "vmscan", fields_555, forms_559, 4, TEXT_PAIRS, false},
    {"mm_vmscan_reclaim_pages", "vmscan", fields_564, forms_568, 11, TEXT_PAIRS, false},
    {"mm_vmscan_throttled", "vmscan", fields_565, forms_569, 4, TEXT_PAIRS, false},
    {"mm_vmscan_wakeup_kswapd", "vmscan", fields_566, forms_570, 4, TEXT_PAIRS, false},
    {"mm_vmscan_write_folio", "vmscan", fields_567, forms_571, 3, TEXT_PAIRS, false},
    {"mm_vmscan_writepage", "vmscan", fields_567, forms_572, 3, TEXT_PAIRS, false},
    {"mmap_lock_acquire_returned", "mmap_lock", fields_568, forms_573, 5, TEXT_PAIRS, false},
    {"mmap_lock_released", "mmap_lock", fields_569, forms_574, 4, TEXT_PAIRS, false},
    {"mmap_lock_start_locking", "mmap_lock", fields_569, forms_574, 4, TEXT_PAIRS, false},
    {"mmiotrace_map", "ftrace", fields_570, forms_575, 5, TEXT_PAIRS, false},
    {"mmiotrace_rw", "ftrace", fields_571, forms_576, 6, TEXT_PAIRS, false},
    {"mod_memcg_lruvec_state", "memcg", fields_572, forms_80, 3, TEXT_PAIRS, false},
    {"mod_memcg_state", "memcg", fields_572, forms_80, 3, TEXT_PAIRS, false},
    {"module_free", "module", fields_60, forms_60, 1, TEXT_PAIRS, false},
    {"module_get", "module", fields_573, forms_577, 3, TEXT_PAIRS, false},
    {"module_load", "module", fields_574, forms_578, 2, TEXT_PAIRS, false},
    {"module_put", "module", fields_573, forms_577, 3, TEXT_PAIRS, false},
    {"module_request", "module", fields_575, forms_579, 3, TEXT_PAIRS, false},
    {"mon_llc_occupancy_limbo", "resctrl", fields_576, forms_580, 4, TEXT_PAIRS, false},
    {"mptcp_rcvbuf_grow", "mptcp", fields_577, forms_581, 19, TEXT_PAIRS, false},
    {"mptcp_sendmsg_frag", "mptcp", fields_293, forms_295, 16, TEXT_PAIRS, false},
    {"mptcp_subflow_get_send", "mptcp", fields_578, forms_582, 6, TEXT_PAIRS, false},
    {"napi_gro_frags_entry", "net", fields_579, forms_583, 20, TEXT_PAIRS, false},
    {"napi_gro_frags_exit", "net", fields_580, forms_584, 1, TEXT_PAIRS, false},
    {"napi_gro_receive_entry", "net", fields_579, forms_583, 20, TEXT_PAIRS, false},
    {"napi_gro_receive_exit", "net", fields_580, forms_584, 1, TEXT_PAIRS, false},
    {"napi_poll", "napi", fields_581, forms_585, 4, TEXT_PAIRS, false},
    {"neigh_cleanup_and_release", "neigh", fields_582, forms_586, 15, TEXT_PAIRS, false},
    {"neigh_create", "neigh", fields_583, forms_587, 7, TEXT_PAIRS, false},
    {"neigh_event_send_dead", "neigh", fields_582, forms_586, 15, TEXT_PAIRS, false},
    {"neigh_event_send_done", "neigh", fields_582, forms_586, 15, TEXT_PAIRS, false},
    {"neigh_timer_handler", "neigh", fields_582, forms_586, 15, TEXT_PAIRS, false},
    {"neigh_update", "neigh", fields_584, forms_588, 18, TEXT_PAIRS, false},
    {"neigh_update_done", "neigh", fields_582, forms_586, 15, TEXT_PAIRS, false},
    {"net_dev_queue", "net", fields_585, forms_589, 4, TEXT_PAIRS, false},
    {"net_dev_start_xmit", "net", fields_586, forms_590, 18, TEXT_PAIRS, false},
    {"net_dev_xmit", "net", fields_587, forms_591, 5, TEXT_PAIRS, false},
    {"net_dev_xmit_timeout", "net", fields_588, forms_592, 4, TEXT_PAIRS, false},
    {"netfs_collect", "netfs", fields_589, forms_593, 5, TEXT_PAIRS, false},
    {"netfs_collect_folio", "netfs", fields_590, forms_594, 6, TEXT_PAIRS, false},
    {"netfs_collect_gap", "netfs", fields_591, forms_595, 5, TEXT_PAIRS, false},
    {"netfs_collect_sreq", "netfs", fields_592, forms_596, 6, TEXT_PAIRS, false},
    {"netfs_collect_state", "netfs", fields_593, forms_597, 4, TEXT_PAIRS, false},
    {"netfs_collect_stream", "netfs", fields_594, forms_598, 4, TEXT_PAIRS, false},
    {"netfs_donate", "netfs", fields_595, forms_599, 5, TEXT_PAIRS, false},
    {"netfs_failure", "netfs", fields_596, forms_600, 9, TEXT_PAIRS, false},
    {"netfs_folio", "netfs", fields_597, forms_601, 4, TEXT_PAIRS, false},
    {"netfs_folioq", "netfs", fields_598, forms_602, 3, TEXT_PAIRS, false},
    {"netfs_progress", "netfs", fields_599, forms_603, 8, TEXT_PAIRS, false},
    {"netfs_read", "netfs", fields_600, forms_604, 7, TEXT_PAIRS, false},
    {"netfs_rreq", "netfs", fields_601, forms_605, 4, TEXT_PAIRS, false},
    {"netfs_rreq_ref", "netfs", fields_602, forms_606, 3, TEXT_PAIRS, false},
    {"netfs_sreq", "netfs", fields_603, forms_607, 10, TEXT_PAIRS, false},
    {"netfs_sreq_ref", "netfs", fields_604, forms_608, 4, TEXT_PAIRS, false},
    {"netfs_write", "netfs", fields_605, forms_609, 6, TEXT_PAIRS, false},
    {"netfs_write_iter", "netfs", fields_606, forms_610, 4, TEXT_PAIRS, false},
    {"netif_receive_skb", "net", fields_585, forms_589, 4, TEXT_PAIRS, false},
    {"netif_receive_skb_entry", "net", fields_579, forms_583, 20, TEXT_PAIRS, false},
    {"netif_receive_skb_exit", "net", fields_580, forms_584, 1, TEXT_PAIRS, false},
    {"netif_receive_skb_list_entry", "net", fields_579, forms_583, 20, TEXT_PAIRS, false},
    {"netif_receive_skb_list_exit", "net", fields_580, forms_584, 1, TEXT_PAIRS, false},
    {"netif_rx", "net", fields_585, forms_589, 4, TEXT_PAIRS, false},
    {"netif_rx_entry", "net", fields_579, forms_583, 20, TEXT_PAIRS, false},
    {"netif_rx_exit", "net", fields_580, forms_584, 1, TEXT_PAIRS, false},
    {"netif_rx_ni_entry", "net", fields_607, forms_611, 19, TEXT_PAIRS, false},
    {"netif_rx_ni_exit", "net", fields_580, forms_584, 1, TEXT_PAIRS, false},
    {"netlink_extack", "netlink", fields_39, forms_612, 1, TEXT_PAIRS, false},
    {"nmi_handler", "nmi", fields_608, forms_613, 3, TEXT_PAIRS, false},
    {"nmi_noise", "osnoise", fields_609, forms_614, 2, TEXT_PAIRS, false},
    {"non_standard_event", "ras", fields_610, forms_615, 6, TEXT_PAIRS, false},
    {"notifier_register", "notifier", fields_611, forms_616, 1, TEXT_PAIRS, false},
    {"notifier_run", "notifier", fields_611, forms_616, 1, TEXT_PAIRS, false},
    {"notifier_unregister", "notifier", fields_611, forms_616, 1, TEXT_PAIRS, false},
    {"nullb_report_zones", "nullb", fields_612, forms_617, 2, TEXT_PAIRS, false},
    {"nullb_zone_op", "nullb", fields_613, forms_618, 5, TEXT_PAIRS, false},
    {"nvme_async_event", "nvme", fields_614, forms_619, 2, TEXT_PAIRS, false},
    {"nvme_complete_rq", "nvme", fields_615, forms_620, 8, TEXT_PAIRS, false},
    {"nvme_setup_cmd", "nvme", fields_616, forms_621, 10, TEXT_PAIRS, false},
    {"nvme_sq", "nvme", fields_617, forms_622, 5, TEXT_PAIRS, false},
    {"oom_score_adj_update", "oom", fields_618, forms_623, 3, TEXT_PAIRS, false},
    {"osnoise", "ftrace", fields_619, forms_624, 8, TEXT_PAIRS, true},
    {"osnoise_sample", "osnoise", fields_620, forms_625, 8, TEXT_PAIRS, false},
    {"page_cache_async_ra", "readahead", fields_621, forms_626, 10, TEXT_PAIRS, false},
    {"page_cache_ra_order", "readahead", fields_622, forms_627, 7, TEXT_PAIRS, false},
    {"page_cache_ra_unbounded", "readahead", fields_623, forms_628, 5, TEXT_PAIRS, false},
    {"page_cache_sync_ra", "readahead", fields_621, forms_626, 10, TEXT_PAIRS, false},
    {"page_fault_kernel", "exceptions", fields_624, forms_629, 3, TEXT_PAIRS, false},
    {"page_fault_user", "exceptions", fields_624, forms_629, 3, TEXT_PAIRS, false},
    {"page_pool_release", "page_pool", fields_625, forms_630, 5, TEXT_PAIRS, false},
    {"page_pool_state_hold", "page_pool", fields_626, forms_631, 6, TEXT_PAIRS, false},
    {"page_pool_state_release", "page_pool", fields_627, forms_632, 6, TEXT_PAIRS, false},
    {"page_pool_update_nid", "page_pool", fields_628, forms_633, 3, TEXT_PAIRS, false},
    {"pci_hp_event", "pci", fields_629, forms_634, 3, TEXT_PAIRS, false},
    {"pcie_link_event", "pci", fields_630, forms_635, 8, TEXT_PAIRS, false},
    {"pcie_ltssm_state_transition", "pci_controller", fields_631, forms_636, 3, TEXT_PAIRS, false},
    {"percpu_alloc_percpu", "percpu", fields_632, forms_637, 10, TEXT_PAIRS, false},
    {"percpu_alloc_percpu_fail", "percpu", fields_633, forms_638, 4, TEXT_PAIRS, false},
    {"percpu_create_chunk", "percpu", fields_634, forms_639, 1, TEXT_PAIRS, false},
    {"percpu_destroy_chunk", "percpu", fields_634, forms_639, 1, TEXT_PAIRS, false},
    {"percpu_free_percpu", "percpu", fields_635, forms_640, 3, TEXT_PAIRS, false},
    {"pm_qos_add_request", "power", fields_636, forms_641, 1, TEXT_PAIRS, false},
    {"pm_qos_remove_request", "power", fields_636, forms_641, 1, TEXT_PAIRS, false},
    {"pm_qos_update_flags", "power", fields_637, forms_642, 3, TEXT_PAIRS, false},
    {"pm_qos_update_request", "power", fields_636, forms_641, 1, TEXT_PAIRS, false},
    {"pm_qos_update_target", "power", fields_637, forms_643, 3, TEXT_PAIRS, false},
    {"posix_lock_inode", "filelock", fields_248, forms_249, 17, TEXT_PAIRS, false},
    {"power_domain_target", "power", fields_67, forms_67, 3, TEXT_PAIRS, true},
    {"powernv_throttle", "power", fields_638, forms_644, 3, TEXT_PAIRS, false},
    {"print", "ftrace", fields_639, forms_645, 2, TEXT_FREE, true},
    {"prq_report", "intel_iommu", fields_640, forms_646, 8, TEXT_PAIRS, false},
    {"pseudo_lock_l2", "resctrl", fields_641, forms_647, 2, TEXT_PAIRS, false},
    {"pseudo_lock_l3", "resctrl", fields_642, forms_648, 2, TEXT_PAIRS, false},
    {"pseudo_lock_mem_latency", "resctrl", fields_643, forms_649, 1, TEXT_PAIRS, false},
    {"pstate_sample", "power", fields_644, forms_650, 9, TEXT_PAIRS, true},
    {"purge_vmap_area_lazy", "vmalloc", fields_645, forms_651, 3, TEXT_PAIRS, false},
    {"pwm_apply", "pwm", fields_646, forms_652, 8, TEXT_PAIRS, false},
    {"pwm_get", "pwm", fields_646, forms_652, 8, TEXT_PAIRS, false},
    {"pwm_read_waveform", "pwm", fields_647, forms_653, 4, TEXT_PAIRS, false},
    {"pwm_round_waveform_fromhw", "pwm", fields_648, forms_654, 7, TEXT_PAIRS, false},
    {"pwm_round_waveform_tohw", "pwm", fields_649, forms_655, 7, TEXT_PAIRS, false},
    {"pwm_write_waveform", "pwm", fields_647, forms_653, 4, TEXT_PAIRS, false},
    {"qdisc_create", "qdisc", fields_650, forms_656, 3, TEXT_PAIRS, false},
    {"qdisc_dequeue", "qdisc", fields_651, forms_657, 8, TEXT_PAIRS, false},
    {"qdisc_destroy", "qdisc", fields_652, forms_658, 4, TEXT_PAIRS, false},
    {"qdisc_drop", "qdisc", fields_653, forms_659, 8, TEXT_PAIRS, false},
    {"qdisc_enqueue", "qdisc", fields_654, forms_660, 6, TEXT_PAIRS, false},
    {"qdisc_reset", "qdisc", fields_652, forms_658, 4, TEXT_PAIRS, false},
    {"qi_submit", "intel_iommu", fields_655, forms_661, 5, TEXT_PAIRS, false},
    {"raw_data", "ftrace", fields_656, forms_662, 2, TEXT_FREE, false},
    {"rcu_stall_warning", "rcu", fields_657, forms_663, 2, TEXT_PAIRS, false},
    {"rcu_utilization", "rcu", fields_658, forms_664, 1, TEXT_PAIRS, false},
    {"rdpmc", "msr", fields_659, forms_665, 3, TEXT_PAIRS, false},
    {"read_msr", "msr", fields_659, forms_665, 3, TEXT_PAIRS, false},
    {"reclaim_retry_zone", "oom", fields_660, forms_666, 8, TEXT_PAIRS, false},
    {"regcache_drop_region", "regmap", fields_661, forms_667, 3, TEXT_PAIRS, false},
    {"regcache_sync", "regmap", fields_662, forms_668, 4, TEXT_PAIRS, false},
    {"regmap_async_complete_done", "regmap", fields_60, forms_60, 1, TEXT_PAIRS, false},
    {"regmap_async_complete_start", "regmap", fields_60, forms_60, 1, TEXT_PAIRS, false},
    {"regmap_async_io_complete", "regmap", fields_60, forms_60, 1, TEXT_PAIRS, false},
    {"regmap_async_write_start", "regmap", fields_663, forms_669, 3, TEXT_PAIRS, false},
    {"regmap_bulk_read", "regmap", fields_664, forms_670, 5, TEXT_PAIRS, false},
    {"regmap_bulk_write", "regmap", fields_664, forms_670, 5, TEXT_PAIRS, false},
    {"regmap_cache_bypass", "regmap", fields_665, forms_671, 2, TEXT_PAIRS, false},
    {"regmap_cache_only", "regmap", fields_665, forms_671, 2, TEXT_PAIRS, false},
    {"regmap_hw_read_done", "regmap", fields_663, forms_669, 3, TEXT_PAIRS, false},
    {"regmap_hw_read_start", "regmap", fields_663, forms_669, 3, TEXT_PAIRS, false},
    {"regmap_hw_write_done", "regmap", fields_663, forms_669, 3, TEXT_PAIRS, false},
    {"regmap_hw_write_start", "regmap", fields_663, forms_669, 3, TEXT_PAIRS, false},
    {"regmap_reg_read", "regmap", fields_666, forms_672, 3, TEXT_PAIRS, false},
    {"regmap_reg_read_cache", "regmap", fields_666, forms_672, 3, TEXT_PAIRS, false},
    {"regmap_reg_write", "regmap", fields_666, forms_672, 3, TEXT_PAIRS, false},
    {"regulator_bypass_disable", "regulator", fields_60, forms_673, 1, TEXT_PAIRS, false},
    {"regulator_bypass_disable_complete", "regulator", fields_60, forms_673, 1, TEXT_PAIRS, false},
    {"regulator_bypass_enable", "regulator", fields_60, forms_673, 1, TEXT_PAIRS, false},
    {"regulator_bypass_enable_complete", "regulator", fields_60, forms_673, 1, TEXT_PAIRS, false},
    {"regulator_disable", "regulator", fields_60, forms_673, 1, TEXT_PAIRS, false},
    {"regulator_disable_complete", "regulator", fields_60, forms_673, 1, TEXT_PAIRS, false},
    {"regulator_enable", "regulator", fields_60, forms_673, 1, TEXT_PAIRS, false},
    {"regulator_enable_complete", "regulator", fields_60, forms_673, 1, TEXT_PAIRS, false},
    {"regulator_enable_delay", "regulator", fields_60, forms_673, 1, TEXT_PAIRS, false},
    {"regulator_set_voltage", "regulator", fields_667, forms_674, 3, TEXT_PAIRS, false},
    {"regulator_set_voltage_complete", "regulator", fields_668, forms_675, 2, TEXT_PAIRS, false},
    {"remove_device_from_group", "iommu", fields_6, forms_6, 2, TEXT_PAIRS, false},
    {"remove_migration_pmd", "thp", fields_669, forms_676, 2, TEXT_PAIRS, false},
    {"remove_migration_pte", "migrate", fields_670, forms_677, 3, TEXT_PAIRS, false},
    {"reschedule_entry", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"reschedule_exit", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"rpm_idle", "rpm", fields_671, forms_678, 8, TEXT_PAIRS, false},
    {"rpm_resume", "rpm", fields_671, forms_678, 8, TEXT_PAIRS, false},
    {"rpm_return_int", "rpm", fields_672, forms_679, 3, TEXT_PAIRS, false},
    {"rpm_status", "rpm", fields_673, forms_680, 2, TEXT_PAIRS, false},
    {"rpm_suspend", "rpm", fields_671, forms_678, 8, TEXT_PAIRS, false},
    {"rpm_usage", "rpm", fields_671, forms_678, 8, TEXT_PAIRS, false},
    {"rseq_ip_fixup", "rseq", fields_674, forms_681, 4, TEXT_PAIRS, false},
    {"rseq_update", "rseq", fields_675, forms_682, 3, TEXT_PAIRS, false},
    {"rss_stat", "kmem", fields_676, forms_683, 4, TEXT_PAIRS, false},
    {"rtc_alarm_irq_enable", "rtc", fields_677, forms_684, 2, TEXT_PAIRS, false},
    {"rtc_irq_set_freq", "rtc", fields_678, forms_685, 2, TEXT_PAIRS, false},
    {"rtc_irq_set_state", "rtc", fields_679, forms_686, 2, TEXT_PAIRS, false},
    {"rtc_read_alarm", "rtc", fields_680, forms_687, 2, TEXT_PAIRS, false},
    {"rtc_read_offset", "rtc", fields_681, forms_688, 2, TEXT_PAIRS, false},
    {"rtc_read_time", "rtc", fields_680, forms_687, 2, TEXT_PAIRS, false},
    {"rtc_set_alarm", "rtc", fields_680, forms_687, 2, TEXT_PAIRS, false},
    {"rtc_set_offset", "rtc", fields_681, forms_688, 2, TEXT_PAIRS, false},
    {"rtc_set_time", "rtc", fields_680, forms_687, 2, TEXT_PAIRS, false},
    {"rtc_timer_dequeue", "rtc", fields_682, forms_689, 3, TEXT_PAIRS, false},
    {"rtc_timer_enqueue", "rtc", fields_682, forms_689, 3, TEXT_PAIRS, false},
    {"rtc_timer_fired", "rtc", fields_682, forms_689, 3, TEXT_PAIRS, false},
    {"s390_cio_adapter_int", "s390", fields_683, forms_690, 2, TEXT_PAIRS, false},
    {"s390_cio_chsc", "s390", fields_684, forms_691, 5, TEXT_PAIRS, false},
    {"s390_cio_csch", "s390", fields_685, forms_692, 4, TEXT_PAIRS, false},
    {"s390_cio_hsch", "s390", fields_685, forms_692, 4, TEXT_PAIRS, false},
    {"s390_cio_interrupt", "s390", fields_686, forms_693, 6, TEXT_PAIRS, false},
    {"s390_cio_msch", "s390", fields_687, forms_694, 17, TEXT_PAIRS, false},
    {"s390_cio_rsch", "s390", fields_685, forms_692, 4, TEXT_PAIRS, false},
    {"s390_cio_ssch", "s390", fields_688, forms_695, 5, TEXT_PAIRS, false},
    {"s390_cio_stcrw", "s390", fields_689, forms_696, 9, TEXT_PAIRS, false},
    {"s390_cio_stsch", "s390", fields_687, forms_694, 17, TEXT_PAIRS, false},
    {"s390_cio_tpi", "s390", fields_690, forms_697, 8, TEXT_PAIRS, false},
    {"s390_cio_tsch", "s390", fields_691, forms_698, 12, TEXT_PAIRS, false},
    {"s390_cio_xsch", "s390", fields_685, forms_692, 4, TEXT_PAIRS, false},
    {"s390_diagnose", "s390", fields_692, forms_699, 1, TEXT_PAIRS, false},
    {"sample_threshold", "osnoise", fields_693, forms_700, 3, TEXT_PAIRS, false},
    {"sb_clear_inode_writeback", "writeback", fields_694, forms_701, 5, TEXT_PAIRS, false},
    {"sb_mark_inode_writeback", "writeback", fields_694, forms_701, 5, TEXT_PAIRS, false},
    {"sched_ext_bypass_lb", "sched_ext", fields_695, forms_702, 8, TEXT_PAIRS, false},
    {"sched_ext_dump", "sched_ext", fields_696, forms_703, 1, TEXT_PAIRS, false},
    {"sched_ext_event", "sched_ext", fields_697, forms_704, 2, TEXT_PAIRS, false},
    {"sched_kthread_stop", "sched", fields_698, forms_705, 2, TEXT_PAIRS, true},
    {"sched_kthread_stop_ret", "sched", fields_580, forms_584, 1, TEXT_PAIRS, false},
    {"sched_kthread_work_execute_end", "sched", fields_699, forms_706, 2, TEXT_PAIRS, false},
    {"sched_kthread_work_execute_start", "sched", fields_699, forms_706, 2, TEXT_PAIRS, false},
    {"sched_kthread_work_queue_work", "sched", fields_700, forms_707, 3, TEXT_PAIRS, false},
    {"sched_migrate_task", "sched", fields_701, forms_708, 5, TEXT_PAIRS, true},
    {"sched_move_numa", "sched", fields_702, forms_709, 7, TEXT_PAIRS, false},
    {"sched_pi_setprio", "sched", fields_703, forms_710, 4, TEXT_PAIRS, true},
    {"sched_prepare_exec", "sched", fields_704, forms_711, 4, TEXT_PAIRS, false},
    {"sched_process_exec", "sched", fields_705, forms_712, 3, TEXT_PAIRS, true},
    {"sched_process_exit", "sched", fields_706, forms_713, 4, TEXT_PAIRS, true},
    {"sched_process_fork", "sched", fields_707, forms_714, 4, TEXT_PAIRS, true},
    {"sched_process_free", "sched", fields_708, forms_715, 3, TEXT_PAIRS, true},
    {"sched_process_hang", "sched", fields_698, forms_705, 2, TEXT_PAIRS, true},
    {"sched_process_wait", "sched", fields_708, forms_715, 3, TEXT_PAIRS, true},
    {"sched_skip_cpuset_numa", "sched", fields_709, forms_716, 6, TEXT_PAIRS, false},
    {"sched_skip_vma_numa", "sched", fields_710, forms_717, 4, TEXT_PAIRS, false},
    {"sched_stat_blocked", "sched", fields_711, forms_718, 3, TEXT_PAIRS, true},
    {"sched_stat_iowait", "sched", fields_711, forms_718, 3, TEXT_PAIRS, true},
    {"sched_stat_runtime", "sched", fields_712, forms_719, 4, TEXT_PAIRS, true},
    {"sched_stat_sleep", "sched", fields_711, forms_718, 3, TEXT_PAIRS, true},
    {"sched_stat_wait", "sched", fields_711, forms_718, 3, TEXT_PAIRS, true},
    {"sched_stick_numa", "sched", fields_713, forms_720, 10, TEXT_PAIRS, false},
    {"sched_swap_numa", "sched", fields_713, forms_720, 10, TEXT_PAIRS, false},
    {"sched_switch", "sched", fields_714, forms_721, 7, TEXT_PAIRS, true},
    {"sched_wait_task", "sched", fields_708, forms_715, 3, TEXT_PAIRS, true},
    {"sched_wake_idle_without_ipi", "sched", fields_715, forms_722, 1, TEXT_PAIRS, false},
    {"sched_wakeup", "sched", fields_716, forms_723, 5, TEXT_PAIRS, true},
    {"sched_wakeup_new", "sched", fields_716, forms_723, 5, TEXT_PAIRS, true},
    {"sched_waking", "sched", fields_716, forms_723, 5, TEXT_PAIRS, true},
    {"selinux_audited", "avc", fields_717, forms_724, 7, TEXT_PAIRS, false},
    {"set_migration_pmd", "thp", fields_669, forms_676, 2, TEXT_PAIRS, false},
    {"set_migration_pte", "migrate", fields_670, forms_677, 3, TEXT_PAIRS, false},
    {"signal_deliver", "signal", fields_718, forms_725, 5, TEXT_PAIRS, false},
    {"signal_generate", "signal", fields_719, forms_726, 7, TEXT_PAIRS, false},
    {"sk_data_ready", "sock", fields_720, forms_727, 4, TEXT_PAIRS, false},
    {"skb_copy_datagram_iovec", "skb", fields_721, forms_728, 2, TEXT_PAIRS, false},
    {"skip_task_reaping", "oom", fields_255, forms_257, 1, TEXT_PAIRS, false},
    {"smbus_read", "smbus", fields_722, forms_729, 6, TEXT_PAIRS, false},
    {"smbus_reply", "smbus", fields_723, forms_730, 7, TEXT_PAIRS, false},
    {"smbus_result", "smbus", fields_724, forms_731, 7, TEXT_PAIRS, false},
    {"smbus_write", "smbus", fields_723, forms_730, 7, TEXT_PAIRS, false},
    {"sock_exceed_buf_limit", "sock", fields_725, forms_732, 9, TEXT_PAIRS, false},
    {"sock_rcvqueue_full", "sock", fields_726, forms_733, 3, TEXT_PAIRS, false},
    {"sock_recv_length", "sock", fields_727, forms_734, 5, TEXT_PAIRS, false},
    {"sock_send_length", "sock", fields_727, forms_734, 5, TEXT_PAIRS, false},
    {"softirq_entry", "irq", fields_728, forms_735, 1, TEXT_PAIRS, true},
    {"softirq_exit", "irq", fields_728, forms_735, 1, TEXT_PAIRS, true},
    {"softirq_noise", "osnoise", fields_729, forms_736, 3, TEXT_PAIRS, false},
    {"softirq_raise", "irq", fields_728, forms_735, 1, TEXT_PAIRS, true},
    {"spi_controller_busy", "spi", fields_730, forms_737, 1, TEXT_PAIRS, false},
    {"spi_controller_idle", "spi", fields_730, forms_737, 1, TEXT_PAIRS, false},
    {"spi_mem_start_op", "spi-mem", fields_731, forms_738, 12, TEXT_PAIRS, false},
    {"spi_mem_stop_op", "spi-mem", fields_732, forms_739, 3, TEXT_PAIRS, false},
    {"spi_message_done", "spi", fields_733, forms_740, 5, TEXT_PAIRS, false},
    {"spi_message_start", "spi", fields_734, forms_741, 3, TEXT_PAIRS, false},
    {"spi_message_submit", "spi", fields_734, forms_741, 3, TEXT_PAIRS, false},
    {"spi_set_cs", "spi", fields_735, forms_742, 4, TEXT_PAIRS, false},
    {"spi_setup", "spi", fields_736, forms_743, 6, TEXT_PAIRS, false},
    {"spi_transfer_start", "spi", fields_737, forms_744, 6, TEXT_PAIRS, false},
    {"spi_transfer_stop", "spi", fields_737, forms_744, 6, TEXT_PAIRS, false},
    {"spurious_apic_entry", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"spurious_apic_exit", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"start_task_reaping", "oom", fields_255, forms_257, 1, TEXT_PAIRS, false},
    {"subflow_check_data_avail", "mptcp", fields_738, forms_745, 2, TEXT_PAIRS, false},
    {"suspend_resume", "power", fields_739, forms_746, 3, TEXT_PAIRS, true},
    {"swiotlb_bounced", "swiotlb", fields_740, forms_747, 6, TEXT_PAIRS, false},
    {"sys_enter", "raw_syscalls", fields_741, forms_748, 2, TEXT_PAIRS, true},
    {"sys_enter_accept", "syscalls", fields_742, forms_749, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_accept4", "syscalls", fields_743, forms_750, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_access", "syscalls", fields_744, forms_751, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_acct", "syscalls", fields_745, forms_752, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_add_key", "syscalls", fields_746, forms_753, 8, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_adjtimex", "syscalls", fields_747, forms_754, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_alarm", "syscalls", fields_748, forms_755, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_arch_prctl", "syscalls", fields_749, forms_756, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_bind", "syscalls", fields_750, forms_757, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_bpf", "syscalls", fields_751, forms_758, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_brk", "syscalls", fields_752, forms_759, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_cachestat", "syscalls", fields_753, forms_760, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_capget", "syscalls", fields_754, forms_761, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_capset", "syscalls", fields_755, forms_762, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_chdir", "syscalls", fields_756, forms_763, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_chmod", "syscalls", fields_744, forms_751, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_chown", "syscalls", fields_757, forms_764, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_chroot", "syscalls", fields_756, forms_763, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_clock_adjtime", "syscalls", fields_758, forms_765, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_clock_getres", "syscalls", fields_759, forms_766, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_clock_gettime", "syscalls", fields_759, forms_766, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_clock_nanosleep", "syscalls", fields_760, forms_767, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_clock_settime", "syscalls", fields_759, forms_766, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_clone", "syscalls", fields_761, forms_768, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_clone3", "syscalls", fields_762, forms_769, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_close", "syscalls", fields_763, forms_770, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_close_range", "syscalls", fields_764, forms_771, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_connect", "syscalls", fields_765, forms_772, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_copy_file_range", "syscalls", fields_766, forms_773, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_creat", "syscalls", fields_767, forms_774, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_delete_module", "syscalls", fields_768, forms_775, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_dup", "syscalls", fields_769, forms_776, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_dup2", "syscalls", fields_770, forms_777, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_dup3", "syscalls", fields_771, forms_778, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_epoll_create", "syscalls", fields_772, forms_779, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_epoll_create1", "syscalls", fields_773, forms_780, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_epoll_ctl", "syscalls", fields_774, forms_781, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_epoll_pwait", "syscalls", fields_775, forms_782, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_epoll_pwait2", "syscalls", fields_776, forms_782, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_epoll_wait", "syscalls", fields_777, forms_783, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_eventfd", "syscalls", fields_778, forms_784, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_eventfd2", "syscalls", fields_779, forms_785, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_execve", "syscalls", fields_780, forms_786, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_execveat", "syscalls", fields_781, forms_787, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_exit", "syscalls", fields_782, forms_788, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_exit_group", "syscalls", fields_782, forms_788, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_faccessat", "syscalls", fields_783, forms_789, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_faccessat2", "syscalls", fields_784, forms_790, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fadvise64", "syscalls", fields_785, forms_791, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fadvise64_64", "syscalls", fields_785, forms_791, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fallocate", "syscalls", fields_786, forms_792, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fanotify_init", "syscalls", fields_787, forms_793, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fanotify_mark", "syscalls", fields_788, forms_794, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fchdir", "syscalls", fields_763, forms_770, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fchmod", "syscalls", fields_789, forms_795, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fchmodat", "syscalls", fields_783, forms_789, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fchmodat2", "syscalls", fields_784, forms_790, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fchown", "syscalls", fields_790, forms_796, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fchownat", "syscalls", fields_791, forms_797, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fcntl", "syscalls", fields_792, forms_798, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fdatasync", "syscalls", fields_763, forms_770, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fgetxattr", "syscalls", fields_793, forms_799, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_file_getattr", "syscalls", fields_794, forms_800, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_file_setattr", "syscalls", fields_794, forms_800, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_finit_module", "syscalls", fields_795, forms_801, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_flistxattr", "syscalls", fields_796, forms_802, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_flock", "syscalls", fields_797, forms_803, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fork", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fremovexattr", "syscalls", fields_799, forms_805, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fsconfig", "syscalls", fields_800, forms_806, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fsetxattr", "syscalls", fields_801, forms_807, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fsmount", "syscalls", fields_802, forms_808, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fsopen", "syscalls", fields_803, forms_809, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fspick", "syscalls", fields_804, forms_810, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fstatfs", "syscalls", fields_805, forms_811, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fstatfs64", "syscalls", fields_806, forms_812, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_fsync", "syscalls", fields_763, forms_770, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_ftruncate", "syscalls", fields_807, forms_813, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_futex", "syscalls", fields_808, forms_814, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_futex_requeue", "syscalls", fields_809, forms_815, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_futex_wait", "syscalls", fields_810, forms_816, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_futex_waitv", "syscalls", fields_811, forms_817, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_futex_wake", "syscalls", fields_812, forms_818, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_futimesat", "syscalls", fields_813, forms_819, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_get_mempolicy", "syscalls", fields_814, forms_820, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_get_robust_list", "syscalls", fields_815, forms_821, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getcpu", "syscalls", fields_816, forms_822, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getcwd", "syscalls", fields_817, forms_823, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getdents", "syscalls", fields_818, forms_824, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getdents64", "syscalls", fields_818, forms_824, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getegid", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_geteuid", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getgid", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getgroups", "syscalls", fields_819, forms_825, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getitimer", "syscalls", fields_820, forms_826, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getpeername", "syscalls", fields_821, forms_827, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getpgid", "syscalls", fields_822, forms_828, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getpgrp", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getpid", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getppid", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getpriority", "syscalls", fields_823, forms_829, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getrandom", "syscalls", fields_824, forms_830, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getresgid", "syscalls", fields_825, forms_831, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getresuid", "syscalls", fields_826, forms_832, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getrlimit", "syscalls", fields_827, forms_833, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getrusage", "syscalls", fields_828, forms_834, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getsid", "syscalls", fields_822, forms_828, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getsockname", "syscalls", fields_821, forms_827, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getsockopt", "syscalls", fields_829, forms_835, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_gettid", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_gettimeofday", "syscalls", fields_830, forms_836, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getuid", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getxattr", "syscalls", fields_831, forms_837, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_getxattrat", "syscalls", fields_832, forms_838, 9, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_init_module", "syscalls", fields_833, forms_839, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_inotify_add_watch", "syscalls", fields_834, forms_840, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_inotify_init", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_inotify_init1", "syscalls", fields_773, forms_780, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_inotify_rm_watch", "syscalls", fields_835, forms_841, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_io_cancel", "syscalls", fields_836, forms_842, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_io_destroy", "syscalls", fields_837, forms_843, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_io_getevents", "syscalls", fields_838, forms_844, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_io_pgetevents", "syscalls", fields_839, forms_845, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_io_setup", "syscalls", fields_840, forms_846, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_io_submit", "syscalls", fields_841, forms_847, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_io_uring_enter", "syscalls", fields_842, forms_848, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_io_uring_register", "syscalls", fields_843, forms_849, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_io_uring_setup", "syscalls", fields_844, forms_850, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_ioctl", "syscalls", fields_792, forms_798, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_ioperm", "syscalls", fields_845, forms_851, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_iopl", "syscalls", fields_846, forms_852, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_ioprio_get", "syscalls", fields_823, forms_829, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_ioprio_set", "syscalls", fields_847, forms_853, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_kcmp", "syscalls", fields_848, forms_854, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_kexec_file_load", "syscalls", fields_849, forms_855, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_kexec_load", "syscalls", fields_850, forms_856, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_keyctl", "syscalls", fields_851, forms_857, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_kill", "syscalls", fields_852, forms_858, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_landlock_add_rule", "syscalls", fields_853, forms_859, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_landlock_create_ruleset", "syscalls", fields_854, forms_860, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_landlock_restrict_self", "syscalls", fields_855, forms_861, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_lchown", "syscalls", fields_757, forms_764, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_lgetxattr", "syscalls", fields_831, forms_837, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_link", "syscalls", fields_856, forms_862, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_linkat", "syscalls", fields_857, forms_863, 8, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_listen", "syscalls", fields_858, forms_864, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_listmount", "syscalls", fields_859, forms_865, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_listns", "syscalls", fields_860, forms_866, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_listxattr", "syscalls", fields_861, forms_867, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_listxattrat", "syscalls", fields_862, forms_868, 8, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_llistxattr", "syscalls", fields_861, forms_867, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_lookup_dcookie", "syscalls", fields_863, forms_869, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_lremovexattr", "syscalls", fields_864, forms_870, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_lseek", "syscalls", fields_865, forms_871, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_lsetxattr", "syscalls", fields_866, forms_872, 8, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_lsm_get_self_attr", "syscalls", fields_867, forms_873, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_lsm_list_modules", "syscalls", fields_868, forms_874, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_lsm_set_self_attr", "syscalls", fields_869, forms_873, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_madvise", "syscalls", fields_870, forms_875, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_map_shadow_stack", "syscalls", fields_871, forms_876, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mbind", "syscalls", fields_872, forms_877, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_membarrier", "syscalls", fields_873, forms_878, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_memfd_create", "syscalls", fields_874, forms_879, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_memfd_secret", "syscalls", fields_773, forms_780, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_migrate_pages", "syscalls", fields_875, forms_880, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mincore", "syscalls", fields_876, forms_881, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mkdir", "syscalls", fields_767, forms_774, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mkdirat", "syscalls", fields_877, forms_882, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mknod", "syscalls", fields_878, forms_883, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mknodat", "syscalls", fields_879, forms_884, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mlock", "syscalls", fields_880, forms_885, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mlock2", "syscalls", fields_881, forms_886, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mlockall", "syscalls", fields_773, forms_780, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mmap", "syscalls", fields_882, forms_887, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_modify_ldt", "syscalls", fields_883, forms_888, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mount", "syscalls", fields_884, forms_889, 9, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mount_setattr", "syscalls", fields_885, forms_890, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_move_mount", "syscalls", fields_886, forms_891, 8, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_move_pages", "syscalls", fields_887, forms_892, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mprotect", "syscalls", fields_888, forms_893, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mq_getsetattr", "syscalls", fields_889, forms_894, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mq_notify", "syscalls", fields_890, forms_895, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mq_open", "syscalls", fields_891, forms_896, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mq_timedreceive", "syscalls", fields_892, forms_897, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mq_timedsend", "syscalls", fields_893, forms_898, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mq_unlink", "syscalls", fields_894, forms_899, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mremap", "syscalls", fields_895, forms_900, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_mseal", "syscalls", fields_881, forms_886, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_msgctl", "syscalls", fields_896, forms_901, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_msgget", "syscalls", fields_897, forms_902, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_msgrcv", "syscalls", fields_898, forms_903, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_msgsnd", "syscalls", fields_899, forms_904, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_msync", "syscalls", fields_881, forms_886, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_munlock", "syscalls", fields_880, forms_885, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_munlockall", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_munmap", "syscalls", fields_900, forms_905, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_name_to_handle_at", "syscalls", fields_901, forms_906, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_nanosleep", "syscalls", fields_902, forms_907, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_newfstat", "syscalls", fields_903, forms_908, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_newfstatat", "syscalls", fields_904, forms_909, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_newlstat", "syscalls", fields_905, forms_910, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_newstat", "syscalls", fields_905, forms_910, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_newuname", "syscalls", fields_906, forms_911, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_nice", "syscalls", fields_907, forms_912, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_old_mmap", "syscalls", fields_908, forms_913, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_oldumount", "syscalls", fields_906, forms_911, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_open", "syscalls", fields_909, forms_914, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_open_by_handle_at", "syscalls", fields_910, forms_915, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_open_tree", "syscalls", fields_911, forms_916, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_open_tree_attr", "syscalls", fields_912, forms_917, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_openat", "syscalls", fields_913, forms_918, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_openat2", "syscalls", fields_914, forms_919, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_pause", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_perf_event_open", "syscalls", fields_915, forms_920, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_personality", "syscalls", fields_916, forms_921, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_pidfd_getfd", "syscalls", fields_917, forms_922, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_pidfd_open", "syscalls", fields_918, forms_923, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_pidfd_send_signal", "syscalls", fields_919, forms_924, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_pipe", "syscalls", fields_920, forms_776, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_pipe2", "syscalls", fields_921, forms_925, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_pivot_root", "syscalls", fields_922, forms_926, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_pkey_alloc", "syscalls", fields_923, forms_927, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_pkey_free", "syscalls", fields_924, forms_928, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_pkey_mprotect", "syscalls", fields_925, forms_929, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_poll", "syscalls", fields_926, forms_930, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_ppoll", "syscalls", fields_927, forms_931, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_prctl", "syscalls", fields_851, forms_857, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_pread64", "syscalls", fields_928, forms_932, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_preadv", "syscalls", fields_929, forms_933, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_preadv2", "syscalls", fields_930, forms_934, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_prlimit64", "syscalls", fields_931, forms_935, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_process_madvise", "syscalls", fields_932, forms_936, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_process_mrelease", "syscalls", fields_933, forms_937, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_process_vm_readv", "syscalls", fields_934, forms_938, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_process_vm_writev", "syscalls", fields_934, forms_938, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_pselect6", "syscalls", fields_935, forms_939, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_ptrace", "syscalls", fields_936, forms_940, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_pwrite64", "syscalls", fields_937, forms_941, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_pwritev", "syscalls", fields_929, forms_933, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_pwritev2", "syscalls", fields_930, forms_934, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_quotactl", "syscalls", fields_938, forms_942, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_quotactl_fd", "syscalls", fields_939, forms_943, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_read", "syscalls", fields_940, forms_944, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_readahead", "syscalls", fields_941, forms_945, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_readlink", "syscalls", fields_942, forms_946, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_readlinkat", "syscalls", fields_943, forms_947, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_readv", "syscalls", fields_944, forms_948, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_reboot", "syscalls", fields_945, forms_949, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_recvfrom", "syscalls", fields_946, forms_950, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_recvmmsg", "syscalls", fields_947, forms_951, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_recvmsg", "syscalls", fields_948, forms_952, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_remap_file_pages", "syscalls", fields_949, forms_953, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_removexattr", "syscalls", fields_864, forms_870, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_removexattrat", "syscalls", fields_950, forms_954, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_rename", "syscalls", fields_856, forms_862, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_renameat", "syscalls", fields_951, forms_955, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_renameat2", "syscalls", fields_857, forms_863, 8, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_request_key", "syscalls", fields_952, forms_956, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_restart_syscall", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_rmdir", "syscalls", fields_953, forms_957, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_rseq", "syscalls", fields_954, forms_958, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_rt_sigaction", "syscalls", fields_955, forms_959, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_rt_sigpending", "syscalls", fields_956, forms_960, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_rt_sigprocmask", "syscalls", fields_957, forms_961, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_rt_sigqueueinfo", "syscalls", fields_958, forms_962, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_rt_sigreturn", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_rt_sigsuspend", "syscalls", fields_959, forms_963, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_rt_sigtimedwait", "syscalls", fields_960, forms_964, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_rt_tgsigqueueinfo", "syscalls", fields_961, forms_965, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_s390_guarded_storage", "syscalls", fields_962, forms_966, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_s390_ipc", "syscalls", fields_963, forms_967, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_s390_pci_mmio_read", "syscalls", fields_964, forms_968, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_s390_pci_mmio_write", "syscalls", fields_964, forms_968, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_s390_personality", "syscalls", fields_916, forms_921, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_s390_runtime_instr", "syscalls", fields_965, forms_969, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_s390_sthyi", "syscalls", fields_966, forms_970, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sched_get_priority_max", "syscalls", fields_967, forms_971, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sched_get_priority_min", "syscalls", fields_967, forms_971, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sched_getaffinity", "syscalls", fields_968, forms_972, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sched_getattr", "syscalls", fields_969, forms_973, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sched_getparam", "syscalls", fields_970, forms_974, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sched_getscheduler", "syscalls", fields_822, forms_828, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sched_rr_get_interval", "syscalls", fields_971, forms_975, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sched_setaffinity", "syscalls", fields_968, forms_972, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sched_setattr", "syscalls", fields_972, forms_976, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sched_setparam", "syscalls", fields_970, forms_974, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sched_setscheduler", "syscalls", fields_973, forms_977, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sched_yield", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_seccomp", "syscalls", fields_974, forms_978, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_select", "syscalls", fields_975, forms_979, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_semctl", "syscalls", fields_976, forms_980, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_semget", "syscalls", fields_977, forms_981, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_semop", "syscalls", fields_978, forms_982, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_semtimedop", "syscalls", fields_979, forms_983, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sendfile64", "syscalls", fields_980, forms_984, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sendmmsg", "syscalls", fields_981, forms_985, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sendmsg", "syscalls", fields_948, forms_952, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sendto", "syscalls", fields_982, forms_986, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_set_mempolicy", "syscalls", fields_983, forms_987, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_set_mempolicy_home_node", "syscalls", fields_984, forms_988, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_set_robust_list", "syscalls", fields_985, forms_989, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_set_tid_address", "syscalls", fields_986, forms_990, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setdomainname", "syscalls", fields_987, forms_991, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setfsgid", "syscalls", fields_988, forms_992, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setfsuid", "syscalls", fields_989, forms_993, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setgid", "syscalls", fields_988, forms_992, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setgroups", "syscalls", fields_819, forms_825, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sethostname", "syscalls", fields_987, forms_991, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setitimer", "syscalls", fields_990, forms_994, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setns", "syscalls", fields_991, forms_995, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setpgid", "syscalls", fields_992, forms_996, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setpriority", "syscalls", fields_993, forms_997, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setregid", "syscalls", fields_994, forms_998, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setresgid", "syscalls", fields_995, forms_999, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setresuid", "syscalls", fields_996, forms_1000, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setreuid", "syscalls", fields_997, forms_1001, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setrlimit", "syscalls", fields_827, forms_833, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setsid", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setsockopt", "syscalls", fields_998, forms_835, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_settimeofday", "syscalls", fields_830, forms_836, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setuid", "syscalls", fields_989, forms_993, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setxattr", "syscalls", fields_866, forms_872, 8, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_setxattrat", "syscalls", fields_832, forms_838, 9, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_shmat", "syscalls", fields_999, forms_1002, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_shmctl", "syscalls", fields_1000, forms_1003, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_shmdt", "syscalls", fields_1001, forms_1004, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_shmget", "syscalls", fields_1002, forms_1005, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_shutdown", "syscalls", fields_1003, forms_1006, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sigaction", "syscalls", fields_1004, forms_1007, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sigaltstack", "syscalls", fields_1005, forms_1008, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_signal", "syscalls", fields_1006, forms_1009, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_signalfd", "syscalls", fields_1007, forms_1010, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_signalfd4", "syscalls", fields_1008, forms_1011, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sigpending", "syscalls", fields_1009, forms_1012, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sigprocmask", "syscalls", fields_1010, forms_1013, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sigreturn", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sigsuspend", "syscalls", fields_1011, forms_1014, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_socket", "syscalls", fields_1012, forms_1015, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_socketcall", "syscalls", fields_1013, forms_1016, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_socketpair", "syscalls", fields_1014, forms_1017, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_splice", "syscalls", fields_766, forms_773, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_statfs", "syscalls", fields_1015, forms_1018, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_statfs64", "syscalls", fields_1016, forms_1019, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_statmount", "syscalls", fields_1017, forms_1020, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_statx", "syscalls", fields_1018, forms_1021, 7, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_swapoff", "syscalls", fields_1019, forms_1022, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_swapon", "syscalls", fields_1020, forms_1023, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_symlink", "syscalls", fields_856, forms_862, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_symlinkat", "syscalls", fields_1021, forms_1024, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sync", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sync_file_range", "syscalls", fields_1022, forms_1025, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_syncfs", "syscalls", fields_763, forms_770, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sysfs", "syscalls", fields_1023, forms_1026, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_sysinfo", "syscalls", fields_1024, forms_1027, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_syslog", "syscalls", fields_1025, forms_1028, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_tee", "syscalls", fields_1026, forms_1029, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_tgkill", "syscalls", fields_1027, forms_1030, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_time", "syscalls", fields_1028, forms_1031, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_timer_create", "syscalls", fields_1029, forms_1032, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_timer_delete", "syscalls", fields_1030, forms_1033, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_timer_getoverrun", "syscalls", fields_1030, forms_1033, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_timer_gettime", "syscalls", fields_1031, forms_1034, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_timer_settime", "syscalls", fields_1032, forms_1035, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_timerfd_create", "syscalls", fields_1033, forms_1036, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_timerfd_gettime", "syscalls", fields_1034, forms_1037, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_timerfd_settime", "syscalls", fields_1035, forms_1038, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_times", "syscalls", fields_1036, forms_1039, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_tkill", "syscalls", fields_852, forms_858, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_truncate", "syscalls", fields_1037, forms_1040, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_umask", "syscalls", fields_1038, forms_1041, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_umount", "syscalls", fields_1039, forms_1042, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_unlink", "syscalls", fields_953, forms_957, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_unlinkat", "syscalls", fields_1040, forms_1043, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_unshare", "syscalls", fields_1041, forms_1044, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_uprobe", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_uretprobe", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_userfaultfd", "syscalls", fields_773, forms_780, 2, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_ustat", "syscalls", fields_1042, forms_1045, 3, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_utime", "syscalls", fields_1043, forms_1046, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_utimensat", "syscalls", fields_1044, forms_1047, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_utimes", "syscalls", fields_1045, forms_1048, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_vfork", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_vhangup", "syscalls", fields_798, forms_804, 1, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_vmsplice", "syscalls", fields_1046, forms_1049, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_wait4", "syscalls", fields_1047, forms_1050, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_waitid", "syscalls", fields_1048, forms_1051, 6, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_write", "syscalls", fields_1049, forms_1052, 5, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_enter_writev", "syscalls", fields_944, forms_948, 4, TEXT_SYSCALL_ARGUMENTS, true},
    {"sys_exit", "raw_syscalls", fields_1050, forms_1053, 2, TEXT_PAIRS, true},
    {"sys_exit_accept", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_accept4", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_access", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_acct", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_add_key", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_adjtimex", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_alarm", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_arch_prctl", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_bind", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_bpf", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_brk", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_cachestat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_capget", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_capset", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_chdir", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_chmod", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_chown", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_chroot", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_clock_adjtime", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_clock_getres", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_clock_gettime", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_clock_nanosleep", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_clock_settime", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_clone", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_clone3", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_close", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_close_range", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_connect", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_copy_file_range", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_creat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_delete_module", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_dup", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_dup2", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_dup3", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_epoll_create", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_epoll_create1", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_epoll_ctl", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_epoll_pwait", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_epoll_pwait2", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_epoll_wait", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_eventfd", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_eventfd2", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_execve", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_execveat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_exit", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_exit_group", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_faccessat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_faccessat2", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fadvise64", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fadvise64_64", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fallocate", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fanotify_init", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fanotify_mark", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fchdir", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fchmod", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fchmodat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fchmodat2", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fchown", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fchownat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fcntl", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fdatasync", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fgetxattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_file_getattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_file_setattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_finit_module", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_flistxattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_flock", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fork", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fremovexattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fsconfig", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fsetxattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fsmount", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fsopen", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fspick", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fstatfs", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fstatfs64", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_fsync", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_ftruncate", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_futex", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_futex_requeue", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_futex_wait", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_futex_waitv", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_futex_wake", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_futimesat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_get_mempolicy", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_get_robust_list", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getcpu", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getcwd", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getdents", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getdents64", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getegid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_geteuid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getgid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getgroups", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getitimer", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getpeername", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getpgid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getpgrp", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getpid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getppid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getpriority", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getrandom", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getresgid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getresuid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getrlimit", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getrusage", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getsid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getsockname", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getsockopt", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_gettid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_gettimeofday", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getuid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getxattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_getxattrat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_init_module", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_inotify_add_watch", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_inotify_init", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_inotify_init1", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_inotify_rm_watch", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_io_cancel", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_io_destroy", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_io_getevents", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_io_pgetevents", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_io_setup", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_io_submit", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_io_uring_enter", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_io_uring_register", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_io_uring_setup", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_ioctl", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_ioperm", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_iopl", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_ioprio_get", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_ioprio_set", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_kcmp", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_kexec_file_load", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_kexec_load", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_keyctl", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_kill", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_landlock_add_rule", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_landlock_create_ruleset", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_landlock_restrict_self", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_lchown", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_lgetxattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_link", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_linkat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_listen", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_listmount", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_listns", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_listxattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_listxattrat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_llistxattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_lookup_dcookie", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_lremovexattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_lseek", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_lsetxattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_lsm_get_self_attr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_lsm_list_modules", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_lsm_set_self_attr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_madvise", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_map_shadow_stack", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mbind", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_membarrier", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_memfd_create", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_memfd_secret", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_migrate_pages", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mincore", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mkdir", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mkdirat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mknod", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mknodat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mlock", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mlock2", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mlockall", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mmap", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_modify_ldt", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mount", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mount_setattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_move_mount", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_move_pages", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mprotect", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mq_getsetattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mq_notify", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mq_open", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mq_timedreceive", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mq_timedsend", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mq_unlink", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mremap", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_mseal", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_msgctl", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_msgget", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_msgrcv", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_msgsnd", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_msync", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_munlock", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_munlockall", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_munmap", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_name_to_handle_at", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_nanosleep", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_newfstat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_newfstatat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_newlstat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_newstat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_newuname", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_nice", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_old_mmap", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_oldumount", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_open", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_open_by_handle_at", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_open_tree", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_open_tree_attr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_openat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_openat2", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_pause", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_perf_event_open", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_personality", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_pidfd_getfd", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_pidfd_open", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_pidfd_send_signal", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_pipe", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_pipe2", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_pivot_root", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_pkey_alloc", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_pkey_free", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_pkey_mprotect", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_poll", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_ppoll", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_prctl", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_pread64", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_preadv", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_preadv2", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_prlimit64", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_process_madvise", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_process_mrelease", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_process_vm_readv", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_process_vm_writev", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_pselect6", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_ptrace", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_pwrite64", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_pwritev", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_pwritev2", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_quotactl", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_quotactl_fd", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_read", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_readahead", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_readlink", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_readlinkat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_readv", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_reboot", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_recvfrom", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_recvmmsg", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_recvmsg", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_remap_file_pages", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_removexattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_removexattrat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_rename", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_renameat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_renameat2", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_request_key", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_restart_syscall", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_rmdir", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_rseq", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_rt_sigaction", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_rt_sigpending", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_rt_sigprocmask", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_rt_sigqueueinfo", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_rt_sigreturn", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_rt_sigsuspend", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_rt_sigtimedwait", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_rt_tgsigqueueinfo", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_s390_guarded_storage", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_s390_ipc", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_s390_pci_mmio_read", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_s390_pci_mmio_write", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_s390_personality", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_s390_runtime_instr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_s390_sthyi", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sched_get_priority_max", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sched_get_priority_min", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sched_getaffinity", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sched_getattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sched_getparam", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sched_getscheduler", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sched_rr_get_interval", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sched_setaffinity", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sched_setattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sched_setparam", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sched_setscheduler", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sched_yield", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_seccomp", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_select", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_semctl", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_semget", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_semop", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_semtimedop", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sendfile64", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sendmmsg", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sendmsg", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sendto", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_set_mempolicy", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_set_mempolicy_home_node", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_set_robust_list", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_set_tid_address", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setdomainname", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setfsgid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setfsuid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setgid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setgroups", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sethostname", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setitimer", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setns", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setpgid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setpriority", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setregid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setresgid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setresuid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setreuid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setrlimit", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setsid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setsockopt", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_settimeofday", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setuid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setxattr", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_setxattrat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_shmat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_shmctl", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_shmdt", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_shmget", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_shutdown", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sigaction", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sigaltstack", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_signal", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_signalfd", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_signalfd4", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sigpending", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sigprocmask", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sigreturn", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sigsuspend", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_socket", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_socketcall", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_socketpair", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_splice", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_statfs", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_statfs64", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_statmount", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_statx", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_swapoff", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_swapon", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_symlink", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_symlinkat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sync", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sync_file_range", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_syncfs", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sysfs", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_sysinfo", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_syslog", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_tee", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_tgkill", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_time", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_timer_create", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_timer_delete", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_timer_getoverrun", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_timer_gettime", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_timer_settime", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_timerfd_create", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_timerfd_gettime", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_timerfd_settime", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_times", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_tkill", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_truncate", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_umask", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_umount", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_unlink", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_unlinkat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_unshare", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_uprobe", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_uretprobe", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_userfaultfd", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_ustat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_utime", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_utimensat", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_utimes", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_vfork", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_vhangup", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_vmsplice", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_wait4", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_waitid", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_write", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"sys_exit_writev", "syscalls", fields_1051, forms_1054, 2, TEXT_PAIRS, true},
    {"task_newtask", "task", fields_1052, forms_1055, 4, TEXT_PAIRS, true},
    {"task_prctl_unknown", "task", fields_1053, forms_1056, 5, TEXT_PAIRS, false},
    {"task_rename", "task", fields_1054, forms_1057, 4, TEXT_PAIRS, true},
    {"tasklet_entry", "irq", fields_1055, forms_1058, 2, TEXT_PAIRS, true},
    {"tasklet_exit", "irq", fields_1055, forms_1058, 2, TEXT_PAIRS, true},
    {"tcp_ao_handshake_failure", "tcp", fields_1056, forms_1059, 20, TEXT_PAIRS, false},
    {"tcp_ao_key_not_found", "tcp", fields_1056, forms_1059, 20, TEXT_PAIRS, false},
    {"tcp_ao_mismatch", "tcp", fields_1056, forms_1059, 20, TEXT_PAIRS, false},
    {"tcp_ao_rcv_sne_update", "tcp", fields_1057, forms_1060, 11, TEXT_PAIRS, false},
    {"tcp_ao_rnext_request", "tcp", fields_1056, forms_1059, 20, TEXT_PAIRS, false},
    {"tcp_ao_snd_sne_update", "tcp", fields_1057, forms_1060, 11, TEXT_PAIRS, false},
    {"tcp_ao_synack_no_key", "tcp", fields_1058, forms_1061, 12, TEXT_PAIRS, false},
    {"tcp_ao_wrong_maclen", "tcp", fields_1056, forms_1059, 20, TEXT_PAIRS, false},
    {"tcp_bad_csum", "tcp", fields_1059, forms_1062, 5, TEXT_PAIRS, false},
    {"tcp_cong_state_set", "tcp", fields_1060, forms_1063, 11, TEXT_PAIRS, false},
    {"tcp_destroy_sock", "tcp", fields_1061, forms_1064, 11, TEXT_PAIRS, false},
    {"tcp_hash_ao_required", "tcp", fields_1062, forms_1065, 17, TEXT_PAIRS, false},
    {"tcp_hash_bad_header", "tcp", fields_1062, forms_1065, 17, TEXT_PAIRS, false},
    {"tcp_hash_md5_mismatch", "tcp", fields_1062, forms_1065, 17, TEXT_PAIRS, false},
    {"tcp_hash_md5_required", "tcp", fields_1062, forms_1065, 17, TEXT_PAIRS, false},
    {"tcp_hash_md5_unexpected", "tcp", fields_1062, forms_1065, 17, TEXT_PAIRS, false},
    {"tcp_probe", "tcp", fields_1063, forms_1066, 19, TEXT_PAIRS, false},
    {"tcp_rcv_space_adjust", "tcp", fields_1061, forms_1064, 11, TEXT_PAIRS, false},
    {"tcp_rcvbuf_grow", "tcp", fields_1064, forms_1067, 22, TEXT_PAIRS, false},
    {"tcp_receive_reset", "tcp", fields_1061, forms_1064, 11, TEXT_PAIRS, false},
    {"tcp_retransmit_skb", "tcp", fields_1065, forms_1068, 13, TEXT_PAIRS, false},
    {"tcp_retransmit_synack", "tcp", fields_1066, forms_1069, 11, TEXT_PAIRS, false},
    {"tcp_send_reset", "tcp", fields_1067, forms_1070, 15, TEXT_PAIRS, false},
    {"tcp_sendmsg_locked", "tcp", fields_1068, forms_1071, 4, TEXT_PAIRS, false},
    {"test_pages_isolated", "page_isolation", fields_1069, forms_1072, 4, TEXT_PAIRS, false},
    {"thermal_apic_entry", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"thermal_apic_exit", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"thermal_power_actor", "thermal_power_allocator", fields_1070, forms_1073, 4, TEXT_PAIRS, false},
    {"thermal_power_allocator", "thermal_power_allocator", fields_1071, forms_1074, 10, TEXT_PAIRS, false},
    {"thermal_power_allocator_pid", "thermal_power_allocator", fields_1072, forms_1075, 7, TEXT_PAIRS, false},
    {"thermal_power_devfreq_get_power", "thermal", fields_1073, forms_1076, 8, TEXT_PAIRS, false},
    {"thermal_power_devfreq_limit", "thermal", fields_1074, forms_1077, 4, TEXT_PAIRS, false},
    {"thermal_temperature", "thermal", fields_1075, forms_1078, 4, TEXT_PAIRS, false},
    {"thermal_zone_trip", "thermal", fields_1076, forms_1079, 4, TEXT_PAIRS, false},
    {"thread_noise", "osnoise", fields_1077, forms_1080, 4, TEXT_PAIRS, false},
    {"threshold_apic_entry", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"threshold_apic_exit", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"tick_stop", "timer", fields_1078, forms_1081, 2, TEXT_PAIRS, false},
    {"time_out_leases", "filelock", fields_48, forms_48, 16, TEXT_PAIRS, false},
    {"timer_base_idle", "timer", fields_1079, forms_1082, 2, TEXT_PAIRS, false},
    {"timer_cancel", "timer", fields_1080, forms_1083, 1, TEXT_PAIRS, false},
    {"timer_expire_entry", "timer", fields_1081, forms_1084, 4, TEXT_PAIRS, false},
    {"timer_expire_exit", "timer", fields_1080, forms_1083, 1, TEXT_PAIRS, false},
    {"timer_init", "timer", fields_1080, forms_1083, 1, TEXT_PAIRS, false},
    {"timer_start", "timer", fields_1082, forms_1085, 9, TEXT_PAIRS, false},
    {"timerlat", "ftrace", fields_1083, forms_1086, 3, TEXT_PAIRS, true},
    {"timerlat_sample", "osnoise", fields_1084, forms_1087, 3, TEXT_PAIRS, false},
    {"tlb_flush", "tlb", fields_1085, forms_1088, 2, TEXT_PAIRS, false},
    {"tls_alert_recv", "handshake", fields_1086, forms_1089, 7, TEXT_PAIRS, false},
    {"tls_alert_send", "handshake", fields_1086, forms_1089, 7, TEXT_PAIRS, false},
    {"tls_contenttype", "handshake", fields_1087, forms_1090, 6, TEXT_PAIRS, false},
    {"tmigr_connect_child_parent", "timer_migration", fields_1088, forms_1091, 7, TEXT_PAIRS, false},
    {"tmigr_connect_cpu_parent", "timer_migration", fields_1089, forms_1092, 7, TEXT_PAIRS, false},
    {"tmigr_cpu_active", "timer_migration", fields_1090, forms_1093, 3, TEXT_PAIRS, false},
    {"tmigr_cpu_available", "timer_migration", fields_1090, forms_1093, 3, TEXT_PAIRS, false},
    {"tmigr_cpu_idle", "timer_migration", fields_1091, forms_1094, 4, TEXT_PAIRS, false},
    {"tmigr_cpu_new_timer", "timer_migration", fields_1090, forms_1093, 3, TEXT_PAIRS, false},
    {"tmigr_cpu_new_timer_idle", "timer_migration", fields_1091, forms_1094, 4, TEXT_PAIRS, false},
    {"tmigr_cpu_offline", "timer_migration", fields_1090, forms_1093, 3, TEXT_PAIRS, false},
    {"tmigr_cpu_online", "timer_migration", fields_1090, forms_1093, 3, TEXT_PAIRS, false},
    {"tmigr_cpu_unavailable", "timer_migration", fields_1090, forms_1093, 3, TEXT_PAIRS, false},
    {"tmigr_group_set", "timer_migration", fields_1092, forms_1095, 3, TEXT_PAIRS, false},
    {"tmigr_group_set_cpu_active", "timer_migration", fields_1093, forms_1096, 7, TEXT_PAIRS, false},
    {"tmigr_group_set_cpu_inactive", "timer_migration", fields_1093, forms_1096, 7, TEXT_PAIRS, false},
    {"tmigr_handle_remote", "timer_migration", fields_1094, forms_1097, 2, TEXT_PAIRS, false},
    {"tmigr_handle_remote_cpu", "timer_migration", fields_1090, forms_1093, 3, TEXT_PAIRS, false},
    {"tmigr_update_events", "timer_migration", fields_1095, forms_1098, 9, TEXT_PAIRS, false},
    {"track_foreign_dirty", "writeback", fields_1096, forms_1099, 6, TEXT_PAIRS, false},
    {"tsm_mr_read", "tsm_mr", fields_1097, forms_1100, 3, TEXT_PAIRS, false},
    {"tsm_mr_refresh", "tsm_mr", fields_1098, forms_1101, 2, TEXT_PAIRS, false},
    {"tsm_mr_write", "tsm_mr", fields_1097, forms_1100, 3, TEXT_PAIRS, false},
    {"udp_fail_queue_rcv_skb", "udp", fields_1099, forms_1102, 9, TEXT_PAIRS, false},
    {"unmap", "iommu", fields_1100, forms_1103, 3, TEXT_PAIRS, false},
    {"unmap_sg", "intel_iommu", fields_35, forms_35, 3, TEXT_PAIRS, false},
    {"unmap_single", "intel_iommu", fields_35, forms_35, 3, TEXT_PAIRS, false},
    {"user_enter", "context_tracking", fields_1101, forms_1104, 1, TEXT_PAIRS, false},
    {"user_exit", "context_tracking", fields_1101, forms_1104, 1, TEXT_PAIRS, false},
    {"user_stack", "ftrace", fields_396, forms_251, 1, TEXT_STACK, true},
    {"vcpu_match_mmio", "kvm", fields_1102, forms_1105, 4, TEXT_PAIRS, false},
    {"vector_activate", "irq_vectors", fields_1103, forms_1106, 4, TEXT_PAIRS, false},
    {"vector_alloc", "irq_vectors", fields_1104, forms_1107, 4, TEXT_PAIRS, false},
    {"vector_alloc_managed", "irq_vectors", fields_1105, forms_1108, 3, TEXT_PAIRS, false},
    {"vector_clear", "irq_vectors", fields_1106, forms_1109, 5, TEXT_PAIRS, false},
    {"vector_config", "irq_vectors", fields_1107, forms_1110, 4, TEXT_PAIRS, false},
    {"vector_deactivate", "irq_vectors", fields_1103, forms_1106, 4, TEXT_PAIRS, false},
    {"vector_free_moved", "irq_vectors", fields_1108, forms_1111, 4, TEXT_PAIRS, false},
    {"vector_reserve", "irq_vectors", fields_1109, forms_1112, 2, TEXT_PAIRS, false},
    {"vector_reserve_managed", "irq_vectors", fields_1109, forms_1112, 2, TEXT_PAIRS, false},
    {"vector_setup", "irq_vectors", fields_1110, forms_1113, 3, TEXT_PAIRS, false},
    {"vector_teardown", "irq_vectors", fields_1111, forms_1114, 3, TEXT_PAIRS, false},
    {"vector_update", "irq_vectors", fields_1106, forms_1109, 5, TEXT_PAIRS, false},
    {"virtio_transport_alloc_pkt", "vsock", fields_1112, forms_1115, 9, TEXT_PAIRS, false},
    {"virtio_transport_recv_pkt", "vsock", fields_1113, forms_1116, 10, TEXT_PAIRS, false},
    {"vm_unmapped_area", "mmap", fields_1114, forms_1117, 9, TEXT_PAIRS, false},
    {"vma_mas_szero", "mmap", fields_1115, forms_1118, 3, TEXT_PAIRS, false},
    {"vma_store", "mmap", fields_1116, forms_1119, 4, TEXT_PAIRS, false},
    {"vmbus_chan_sched", "hyperv", fields_1117, forms_1120, 1, TEXT_PAIRS, false},
    {"vmbus_close_internal", "hyperv", fields_1118, forms_1121, 2, TEXT_PAIRS, false},
    {"vmbus_establish_gpadl_body", "hyperv", fields_1119, forms_1122, 3, TEXT_PAIRS, false},
    {"vmbus_establish_gpadl_header", "hyperv", fields_1120, forms_1123, 5, TEXT_PAIRS, false},
    {"vmbus_negotiate_version", "hyperv", fields_1121, forms_1124, 6, TEXT_PAIRS, false},
    {"vmbus_on_event", "hyperv", fields_1117, forms_1120, 1, TEXT_PAIRS, false},
    {"vmbus_on_message", "hyperv", fields_1122, forms_1125, 1, TEXT_PAIRS, false},
    {"vmbus_on_msg_dpc", "hyperv", fields_1122, forms_1125, 1, TEXT_PAIRS, false},
    {"vmbus_ongpadl_created", "hyperv", fields_1123, forms_1126, 3, TEXT_PAIRS, false},
    {"vmbus_ongpadl_torndown", "hyperv", fields_1124, forms_1127, 1, TEXT_PAIRS, false},
    {"vmbus_onmodifychannel_response", "hyperv", fields_1125, forms_1128, 2, TEXT_PAIRS, false},
    {"vmbus_onoffer", "hyperv", fields_1126, forms_1129, 9, TEXT_PAIRS, false},
    {"vmbus_onoffer_rescind", "hyperv", fields_1127, forms_1130, 1, TEXT_PAIRS, false},
    {"vmbus_onopen_result", "hyperv", fields_1128, forms_1131, 3, TEXT_PAIRS, false},
    {"vmbus_onversion_response", "hyperv", fields_1129, forms_1132, 1, TEXT_PAIRS, false},
    {"vmbus_open", "hyperv", fields_1130, forms_1133, 6, TEXT_PAIRS, false},
    {"vmbus_release_relid", "hyperv", fields_1118, forms_1121, 2, TEXT_PAIRS, false},
    {"vmbus_request_offers", "hyperv", fields_580, forms_1134, 1, TEXT_PAIRS, false},
    {"vmbus_send_modifychannel", "hyperv", fields_1131, forms_1135, 3, TEXT_PAIRS, false},
    {"vmbus_send_tl_connect_request", "hyperv", fields_1132, forms_1136, 3, TEXT_PAIRS, false},
    {"vmbus_setevent", "hyperv", fields_1117, forms_1120, 1, TEXT_PAIRS, false},
    {"vmbus_teardown_gpadl", "hyperv", fields_1133, forms_1137, 3, TEXT_PAIRS, false},
    {"wait_on_page_writeback", "writeback", fields_257, forms_259, 3, TEXT_PAIRS, false},
    {"wake_reaper", "oom", fields_255, forms_257, 1, TEXT_PAIRS, false},
    {"wakeup", "ftrace", fields_77, forms_1138, 7, TEXT_PAIRS, true},
    {"wakeup_source_activate", "power", fields_1134, forms_1139, 2, TEXT_PAIRS, true},
    {"wakeup_source_deactivate", "power", fields_1134, forms_1139, 2, TEXT_PAIRS, true},
    {"wbc_writepage", "writeback", fields_1135, forms_1140, 11, TEXT_PAIRS, false},
    {"wbt_lat", "wbt", fields_1136, forms_1141, 2, TEXT_PAIRS, false},
    {"wbt_stat", "wbt", fields_1137, forms_1142, 11, TEXT_PAIRS, false},
    {"wbt_step", "wbt", fields_1138, forms_1143, 7, TEXT_PAIRS, false},
    {"wbt_timer", "wbt", fields_1139, forms_1144, 4, TEXT_PAIRS, false},
    {"workqueue_activate_work", "workqueue", fields_699, forms_1145, 2, TEXT_PAIRS, false},
    {"workqueue_execute_end", "workqueue", fields_699, forms_706, 2, TEXT_PAIRS, false},
    {"workqueue_execute_start", "workqueue", fields_699, forms_706, 2, TEXT_PAIRS, false},
    {"workqueue_queue_work", "workqueue", fields_1140, forms_1146, 5, TEXT_PAIRS, false},
    {"write_msr", "msr", fields_659, forms_665, 3, TEXT_PAIRS, false},
    {"writeback_bdi_register", "writeback", fields_60, forms_1147, 1, TEXT_PAIRS, false},
    {"writeback_congestion_wait", "writeback", fields_1141, forms_1148, 2, TEXT_PAIRS, false},
    {"writeback_dirty_folio", "writeback", fields_257, forms_259, 3, TEXT_PAIRS, false},
    {"writeback_dirty_inode", "writeback", fields_1142, forms_1149, 4, TEXT_PAIRS, false},
    {"writeback_dirty_inode_enqueue", "writeback", fields_694, forms_701, 5, TEXT_PAIRS, false},
    {"writeback_dirty_inode_start", "writeback", fields_1142, forms_1149, 4, TEXT_PAIRS, false},
    {"writeback_dirty_page", "writeback", fields_257, forms_259, 3, TEXT_PAIRS, false},
    {"writeback_exec", "writeback", fields_1143, forms_1150, 9, TEXT_PAIRS, false},
    {"writeback_lazytime", "writeback", fields_694, forms_701, 5, TEXT_PAIRS, false},
    {"writeback_lazytime_iput", "writeback", fields_694, forms_1151, 5, TEXT_PAIRS, false},
    {"writeback_mark_inode_dirty", "writeback", fields_1142, forms_1149, 4, TEXT_PAIRS, false},
    {"writeback_pages_written", "writeback", fields_1144, forms_1152, 1, TEXT_PAIRS, false},
    {"writeback_queue", "writeback", fields_1143, forms_1150, 9, TEXT_PAIRS, false},
    {"writeback_queue_io", "writeback", fields_1145, forms_1153, 6, TEXT_PAIRS, false},
    {"writeback_sb_inodes_requeue", "writeback", fields_1146, forms_1154, 6, TEXT_PAIRS, false},
    {"writeback_single_inode", "writeback", fields_1147, forms_1155, 9, TEXT_PAIRS, false},
    {"writeback_single_inode_start", "writeback", fields_1147, forms_1155, 9, TEXT_PAIRS, false},
    {"writeback_start", "writeback", fields_1143, forms_1150, 9, TEXT_PAIRS, false},
    {"writeback_wait", "writeback", fields_1143, forms_1150, 9, TEXT_PAIRS, false},
    {"writeback_wait_iff_congested", "writeback", fields_1141, forms_1148, 2, TEXT_PAIRS, false},
    {"writeback_wake_background", "writeback", fields_1148, forms_1156, 2, TEXT_PAIRS, false},
    {"writeback_write_inode", "writeback", fields_1149, forms_1157, 4, TEXT_PAIRS, false},
    {"writeback_write_inode_start", "writeback", fields_1149, forms_1157, 4, TEXT_PAIRS, false},
    {"writeback_written", "writeback", fields_1143, forms_1150, 9, TEXT_PAIRS, false},
    {"x86_fpu_after_restore", "x86_fpu", fields_1150, forms_1158, 4, TEXT_PAIRS, false},
    {"x86_fpu_after_save", "x86_fpu", fields_1150, forms_1158, 4, TEXT_PAIRS, false},
    {"x86_fpu_before_restore", "x86_fpu", fields_1150, forms_1158, 4, TEXT_PAIRS, false},
    {"x86_fpu_before_save", "x86_fpu", fields_1150, forms_1158, 4, TEXT_PAIRS, false},
    {"x86_fpu_copy_dst", "x86_fpu", fields_1150, forms_1158, 4, TEXT_PAIRS, false},
    {"x86_fpu_copy_src", "x86_fpu", fields_1150, forms_1158, 4, TEXT_PAIRS, false},
    {"x86_fpu_dropped", "x86_fpu", fields_1150, forms_1158, 4, TEXT_PAIRS, false},
    {"x86_fpu_init_state", "x86_fpu", fields_1150, forms_1158, 4, TEXT_PAIRS, false},
    {"x86_fpu_regs_activated", "x86_fpu", fields_1150, forms_1158, 4, TEXT_PAIRS, false},
    {"x86_fpu_regs_deactivated", "x86_fpu", fields_1150, forms_1158, 4, TEXT_PAIRS, false},
    {"x86_fpu_xstate_check_failed", "x86_fpu", fields_1150, forms_1158, 4, TEXT_PAIRS, false},
    {"x86_platform_ipi_entry", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"x86_platform_ipi_exit", "irq_vectors", fields_51, forms_51, 1, TEXT_PAIRS, false},
    {"xdp_bulk_tx", "xdp", fields_1151, forms_1159, 5, TEXT_PAIRS, false},
    {"xdp_cpumap_enqueue", "xdp", fields_1152, forms_1160, 6, TEXT_PAIRS, false},
    {"xdp_cpumap_kthread", "xdp", fields_1153, forms_1161, 9, TEXT_PAIRS, false},
    {"xdp_devmap_xmit", "xdp", fields_1154, forms_1162, 6, TEXT_PAIRS, false},
    {"xdp_exception", "xdp", fields_1155, forms_1163, 3, TEXT_PAIRS, false},
    {"xdp_redirect", "xdp", fields_1156, forms_1164, 7, TEXT_PAIRS, false},
    {"xdp_redirect_err", "xdp", fields_1156, forms_1164, 7, TEXT_PAIRS, false},
    {"xdp_redirect_map", "xdp", fields_1156, forms_1164, 7, TEXT_PAIRS, false},
    {"xdp_redirect_map_err", "xdp", fields_1156, forms_1164, 7, TEXT_PAIRS, false},
    {"xen_cpu_load_idt", "xen", fields_1157, forms_1165, 1, TEXT_PAIRS, false},
    {"xen_cpu_set_ldt", "xen", fields_1158, forms_1166, 2, TEXT_PAIRS, false},
    {"xen_cpu_write_gdt_entry", "xen", fields_1159, forms_1167, 4, TEXT_PAIRS, false},
    {"xen_cpu_write_idt_entry", "xen", fields_1160, forms_1168, 2, TEXT_PAIRS, false},
    {"xen_cpu_write_ldt_entry", "xen", fields_1161, forms_1169, 3, TEXT_PAIRS, false},
    {"xen_mc_batch", "xen", fields_1162, forms_1170, 2, TEXT_PAIRS, false},
    {"xen_mc_callback", "xen", fields_1163, forms_1171, 2, TEXT_PAIRS, false},
    {"xen_mc_entry", "xen", fields_1164, forms_1172, 3, TEXT_PAIRS, false},
    {"xen_mc_entry_alloc", "xen", fields_1165, forms_1173, 1, TEXT_PAIRS, false},
    {"xen_mc_extend_args", "xen", fields_1166, forms_1174, 3, TEXT_PAIRS, false},
    {"xen_mc_flush", "xen", fields_1167, forms_1175, 3, TEXT_PAIRS, false},
    {"xen_mc_flush_reason", "xen", fields_1168, forms_1176, 1, TEXT_PAIRS, false},
    {"xen_mc_issue", "xen", fields_1169, forms_1177, 3, TEXT_PAIRS, false},
    {"xen_mmu_alloc_ptpage", "xen", fields_1170, forms_1178, 4, TEXT_PAIRS, false},
    {"xen_mmu_flush_tlb_multi", "xen", fields_317, forms_319, 4, TEXT_PAIRS, false},
    {"xen_mmu_flush_tlb_one_user", "xen", fields_1157, forms_1165, 1, TEXT_PAIRS, false},
    {"xen_mmu_flush_tlb_others", "xen", fields_317, forms_319, 4, TEXT_PAIRS, false},
    {"xen_mmu_pgd_pin", "xen", fields_1171, forms_1179, 2, TEXT_PAIRS, false},
    {"xen_mmu_pgd_unpin", "xen", fields_1171, forms_1179, 2, TEXT_PAIRS, false},
    {"xen_mmu_ptep_modify_prot_commit", "xen", fields_1172, forms_1180, 4, TEXT_PAIRS, false},
    {"xen_mmu_ptep_modify_prot_start", "xen", fields_1172, forms_1180, 4, TEXT_PAIRS, false},
    {"xen_mmu_release_ptpage", "xen", fields_1173, forms_1181, 3, TEXT_PAIRS, false},
    {"xen_mmu_set_p4d", "xen", fields_1174, forms_1182, 3, TEXT_PAIRS, false},
    {"xen_mmu_set_pmd", "xen", fields_1175, forms_1183, 2, TEXT_PAIRS, false},
    {"xen_mmu_set_pte", "xen", fields_1176, forms_1184, 2, TEXT_PAIRS, false},
    {"xen_mmu_set_pud", "xen", fields_1177, forms_1185, 2, TEXT_PAIRS, false},
    {"xen_mmu_write_cr3", "xen", fields_1178, forms_1186, 2, TEXT_PAIRS, false},
};
// NOLINTEND
