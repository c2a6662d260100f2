	.def	@feat.00;
	.scl	3;
	.type	0;
	.endef
	.globl	@feat.00
@feat.00 = 0
	.file	"0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c"
	.def	pool_9684a7060284e29c;
	.scl	2;
	.type	32;
	.endef
	.section	.rdata,"dr"
	.p2align	4, 0x0                          # -- Begin function pool_9684a7060284e29c
.LCPI0_0:
	.long	0xff800000                      # float -Inf
	.long	0xff800000                      # float -Inf
	.zero	4
	.zero	4
.LCPI0_1:
	.long	0xff800000                      # float -Inf
	.long	0xff800000                      # float -Inf
	.long	0xff800000                      # float -Inf
	.long	0xff800000                      # float -Inf
.LCPI0_2:
	.long	0xff800000                      # float -Inf
	.zero	12
.LCPI0_3:
	.short	255                             # 0xff
	.short	0                               # 0x0
	.short	255                             # 0xff
	.short	0                               # 0x0
	.short	255                             # 0xff
	.short	0                               # 0x0
	.short	255                             # 0xff
	.short	0                               # 0x0
	.text
	.globl	pool_9684a7060284e29c
	.p2align	4
pool_9684a7060284e29c:                  # @pool_9684a7060284e29c
.Lfunc_begin0:
	.cv_func_id 0
	.cv_file	1 "/tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c" "10ACE3AD447E4D4118A3EC216C79877B" 1
	.cv_loc	0 1 156 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:156:0
.seh_proc pool_9684a7060284e29c
# %bb.0:
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- $r8
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- $r9
	pushq	%rbp
	.seh_pushreg %rbp
.Ltmp0:
	pushq	%r15
	.seh_pushreg %r15
	pushq	%r14
	.seh_pushreg %r14
	pushq	%r13
	.seh_pushreg %r13
	pushq	%r12
	.seh_pushreg %r12
	pushq	%rsi
	.seh_pushreg %rsi
	pushq	%rdi
	.seh_pushreg %rdi
	pushq	%rbx
	.seh_pushreg %rbx
	subq	$232, %rsp
	.seh_stackalloc 232
	leaq	128(%rsp), %rbp
	.seh_setframe %rbp, 128
	movaps	%xmm15, 80(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm15, 208
	movdqa	%xmm14, 64(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm14, 192
	movaps	%xmm13, 48(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm13, 176
	movaps	%xmm12, 32(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm12, 160
	movaps	%xmm11, 16(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm11, 144
	movaps	%xmm10, (%rbp)                  # 16-byte Spill
	.seh_savexmm %xmm10, 128
	movaps	%xmm9, -16(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm9, 112
	movaps	%xmm8, -32(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm8, 96
	movaps	%xmm7, -48(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm7, 80
	movaps	%xmm6, -64(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm6, 64
	.seh_endprologue
.Ltmp1:
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- undef
	#DEBUG_VALUE: pool_9684a7060284e29c_items:first <- $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- $r8
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- undef
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- undef
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_inline_site_id 1 within 0 inlined_at 1 156 0
	.cv_loc	1 1 152 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:152:0
	movl	%edx, %r9d
.Ltmp2:
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	movq	%r8, -104(%rbp)                 # 8-byte Spill
.Ltmp3:
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	cmpq	%r9, %r8
	jle	.LBB0_16
.Ltmp4:
# %bb.1:
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_9684a7060284e29c_items:first <- $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_loc	0 1 156 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:156:0
	movq	(%rcx), %rax
.Ltmp5:
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- $rax
	movq	8(%rcx), %r8
.Ltmp6:
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- $r8
	movq	%r8, -96(%rbp)                  # 8-byte Spill
	movq	16(%rcx), %rcx
.Ltmp7:
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: i <- $edx
	.cv_loc	1 1 152 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:152:0
	leal	(%rdx,%rdx), %r11d
	leal	-1(%rdx,%rdx), %esi
	movaps	.LCPI0_0(%rip), %xmm0           # xmm0 = [-Inf,-Inf,u,u]
	movaps	.LCPI0_1(%rip), %xmm1           # xmm1 = [-Inf,-Inf,-Inf,-Inf]
	movss	.LCPI0_2(%rip), %xmm2           # xmm2 = [-Inf,0.0E+0,0.0E+0,0.0E+0]
	movl	$2863311531, %ebx               # imm = 0xAAAAAAAB
	xorps	%xmm4, %xmm4
	xorps	%xmm5, %xmm5
	movq	%rcx, -88(%rbp)                 # 8-byte Spill
	jmp	.LBB0_2
.Ltmp8:
	.p2align	4
.LBB0_15:                               #   in Loop: Header=BB0_2 Depth=1
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- $rax
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 128, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: start <- undef
	.cv_loc	1 1 152 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:152:0
	movq	-128(%rbp), %rdx                # 8-byte Reload
.Ltmp9:
	addl	$1, %edx
.Ltmp10:
	#DEBUG_VALUE: i <- $edx
	movl	-72(%rbp), %esi                 # 4-byte Reload
.Ltmp11:
	.cv_loc	1 1 152 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:152:0
	addl	$2, %esi
	movl	-76(%rbp), %r11d                # 4-byte Reload
	addl	$2, %r11d
	movq	%rdx, %r9
	cmpq	%rdx, -104(%rbp)                # 8-byte Folded Reload
	jle	.LBB0_16
.Ltmp12:
.LBB0_2:                                # =>This Loop Header: Depth=1
                                        #     Child Loop BB0_3 Depth 2
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- $rax
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:down <- undef
	#DEBUG_VALUE: pool:across <- undef
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r9
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:x <- undef
	#DEBUG_VALUE: start <- undef
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] 0
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] -INF
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] -INF
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] -INF
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] -INF
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] -INF
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] -INF
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] -INF
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] -INF
	#DEBUG_VALUE: c <- 8
	.cv_inline_site_id 2 within 1 inlined_at 1 153 0
	.cv_loc	2 1 104 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:104:0
	movq	%rdx, -128(%rbp)                # 8-byte Spill
.Ltmp13:
	#DEBUG_VALUE: i <- [DW_OP_constu 128, DW_OP_minus, DW_OP_deref] $rbp
	movl	%edx, %r15d
.Ltmp14:
	.cv_loc	2 1 100 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:100:0
	imulq	$1374389535, %r15, %rcx         # imm = 0x51EB851F
.Ltmp15:
	.cv_loc	2 1 104 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:104:0
	movl	$3435973837, %edx               # imm = 0xCCCCCCCD
	imulq	%rdx, %r15
	shrq	$34, %r15
	leal	(%r15,%r15), %edx
	leal	(%rdx,%rdx,4), %edx
.Ltmp16:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	movq	%r9, -112(%rbp)                 # 8-byte Spill
.Ltmp17:
	#DEBUG_VALUE: pool:i <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	shlq	$5, %r9
	movq	%r9, -120(%rbp)                 # 8-byte Spill
.Ltmp18:
	.cv_loc	2 1 100 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:100:0
	shrq	$35, %rcx
.Ltmp19:
	#DEBUG_VALUE: pool:row <- [DW_OP_LLVM_convert 32 7, DW_OP_LLVM_convert 64 7, DW_OP_stack_value] $ecx
	.cv_loc	2 1 101 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:101:0
	imulq	$858993460, %r15, %r8           # imm = 0x33333334
	shrq	$32, %r8
	leal	(%r8,%r8,4), %r8d
	subl	%r8d, %r15d
.Ltmp20:
	#DEBUG_VALUE: pool:y <- $r15d
	addl	%r15d, %r15d
.Ltmp21:
	addl	%ecx, %ecx
.Ltmp22:
	leal	(%rcx,%rcx,4), %ecx
	movl	%esi, -72(%rbp)                 # 4-byte Spill
.Ltmp23:
	.cv_loc	2 1 108 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:108:0
	subl	%edx, %esi
	movl	%r11d, -76(%rbp)                # 4-byte Spill
	subl	%edx, %r11d
	xorl	%r13d, %r13d
	movaps	%xmm2, %xmm10
	xorl	%r9d, %r9d
	xorl	%edi, %edi
	movaps	%xmm2, %xmm7
	movl	$0, -68(%rbp)                   # 4-byte Folded Spill
	xorl	%r8d, %r8d
	movaps	%xmm1, %xmm8
	xorps	%xmm6, %xmm6
	movaps	%xmm0, %xmm9
	jmp	.LBB0_3
.Ltmp24:
.LBB0_11:                               #   in Loop: Header=BB0_3 Depth=2
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- $rax
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 128, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] $r13d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] $r9d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] $edi
	#DEBUG_VALUE: chosen <- [DW_OP_constu 68, DW_OP_minus, DW_OP_deref, DW_OP_LLVM_fragment 224 32] $rbp
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] $xmm7
	#DEBUG_VALUE: tap <- $r8d
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $r12
	#DEBUG_VALUE: value <- $xmm11
	#DEBUG_VALUE: c <- 7
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] $r8d
	movaps	%xmm13, %xmm10
	movaps	%xmm11, %xmm7
.Ltmp25:
	#DEBUG_VALUE: value <- $xmm7
	movl	%r8d, -68(%rbp)                 # 4-byte Spill
.Ltmp26:
	#DEBUG_VALUE: tap <- [DW_OP_constu 68, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: chosen <- [DW_OP_constu 68, DW_OP_minus, DW_OP_deref, DW_OP_LLVM_fragment 224 32] $rbp
	.p2align	4
.LBB0_12:                               #   in Loop: Header=BB0_3 Depth=2
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- $rax
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 128, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] $r13d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] $r9d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] $edi
	#DEBUG_VALUE: chosen <- [DW_OP_constu 68, DW_OP_minus, DW_OP_deref, DW_OP_LLVM_fragment 224 32] $rbp
	#DEBUG_VALUE: tap <- $r8d
	#DEBUG_VALUE: chosen <- [DW_OP_constu 68, DW_OP_minus, DW_OP_deref, DW_OP_LLVM_fragment 224 32] $rbp
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] $xmm7
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] $edi
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] $r9d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] $r13d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] $xmm10
	.cv_loc	2 1 107 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:107:0
	addl	$1, %r8d
.Ltmp27:
	#DEBUG_VALUE: tap <- $r8d
	.cv_loc	2 1 107 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:107:0
	cmpl	$9, %r8d
	je	.LBB0_13
.Ltmp28:
.LBB0_3:                                #   Parent Loop BB0_2 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- $rax
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 128, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 8
	.cv_loc	2 1 108 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:108:0
	movl	%r8d, %edx
	imulq	%rbx, %rdx
	shrq	$33, %rdx
	#DEBUG_VALUE: pixel_of:tap <- $edx
	leal	(%rdx,%rdx,2), %r14d
.Ltmp29:
	#DEBUG_VALUE: chosen <- [DW_OP_constu 68, DW_OP_minus, DW_OP_deref, DW_OP_LLVM_fragment 224 32] $rbp
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] $xmm7
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] $edi
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] $r9d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] $r13d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] $xmm10
	#DEBUG_VALUE: tap <- $r8d
	movl	%r11d, %r10d
	subl	%r14d, %r10d
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:at <- undef
.Ltmp30:
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- undef
	#DEBUG_VALUE: pixel_of:at <- undef
	.cv_inline_site_id 3 within 2 inlined_at 1 109 0
	.cv_loc	3 1 71 0                        # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	addl	%r8d, %r10d
	je	.LBB0_12
.Ltmp31:
# %bb.4:                                #   in Loop: Header=BB0_3 Depth=2
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- $rax
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 128, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] $r13d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] $r9d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] $edi
	#DEBUG_VALUE: chosen <- [DW_OP_constu 68, DW_OP_minus, DW_OP_deref, DW_OP_LLVM_fragment 224 32] $rbp
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] $xmm10
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] $xmm7
	#DEBUG_VALUE: pixel_of:tap <- $edx
	#DEBUG_VALUE: tap <- $r8d
	movl	%esi, %r12d
	subl	%r14d, %r12d
.Ltmp32:
	addl	%r15d, %edx
.Ltmp33:
	#DEBUG_VALUE: pixel_of:at <- $edx
	#DEBUG_VALUE: pixel_of:at <- undef
	addl	%r8d, %r12d
	cmpl	$10, %r10d
	movl	$-1, %r10d
	cmovael	%r10d, %r12d
.Ltmp34:
	#DEBUG_VALUE: column <- $r12d
	.cv_inline_site_id 4 within 2 inlined_at 1 108 0
	.cv_loc	4 1 71 0                        # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	cmpl	$9, %edx
.Ltmp35:
	.cv_loc	2 1 110 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:110:0
	ja	.LBB0_12
.Ltmp36:
# %bb.5:                                #   in Loop: Header=BB0_3 Depth=2
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- $rax
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 128, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] $r13d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] $r9d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] $edi
	#DEBUG_VALUE: chosen <- [DW_OP_constu 68, DW_OP_minus, DW_OP_deref, DW_OP_LLVM_fragment 224 32] $rbp
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] $xmm10
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] $xmm7
	#DEBUG_VALUE: tap <- $r8d
	#DEBUG_VALUE: column <- $r12d
	testl	%r12d, %r12d
	js	.LBB0_12
.Ltmp37:
# %bb.6:                                #   in Loop: Header=BB0_3 Depth=2
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- $rax
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 128, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] $r13d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] $r9d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] $edi
	#DEBUG_VALUE: chosen <- [DW_OP_constu 68, DW_OP_minus, DW_OP_deref, DW_OP_LLVM_fragment 224 32] $rbp
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] $xmm10
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] $xmm7
	#DEBUG_VALUE: tap <- $r8d
	#DEBUG_VALUE: column <- $r12d
	.cv_loc	2 1 111 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	addl	%ecx, %edx
	leaq	(%rdx,%rdx,8), %rdx
	movl	%r12d, %r12d
.Ltmp38:
	addq	%rdx, %r12
	shlq	$5, %r12
.Ltmp39:
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $r12
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: c <- 3
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: c <- 4
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: c <- 5
	.cv_loc	2 1 113 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movsd	16(%rax,%r12), %xmm11           # xmm11 = mem[0],zero
	.cv_loc	2 1 114 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:114:0
	movaps	%xmm9, %xmm13
	cmpltps	%xmm11, %xmm13
	movaps	%xmm11, %xmm12
	cmpunordps	%xmm4, %xmm12
	orps	%xmm13, %xmm12
	.cv_loc	2 1 115 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:115:0
	movd	%xmm12, %edx
	testb	$1, %dl
	cmovnel	%r8d, %r13d
.Ltmp40:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] $r13d
	pextrw	$2, %xmm12, %edx
	testb	$1, %dl
	cmovnel	%r8d, %r9d
.Ltmp41:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] $r9d
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: c <- 6
	.cv_loc	2 1 113 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movss	24(%rax,%r12), %xmm13           # xmm13 = mem[0],zero,zero,zero
.Ltmp42:
	#DEBUG_VALUE: value <- $xmm13
	.cv_loc	2 1 114 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:114:0
	movaps	%xmm10, %xmm14
	cmpltss	%xmm13, %xmm14
	movaps	%xmm13, %xmm15
	cmpunordss	%xmm5, %xmm15
	orps	%xmm14, %xmm15
	movd	%xmm15, %edx
.Ltmp43:
	#DEBUG_VALUE: wins <- [DW_OP_LLVM_convert 1 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $dl
	.cv_loc	2 1 115 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:115:0
	testb	$1, %dl
	cmovnel	%r8d, %edi
.Ltmp44:
	jne	.LBB0_8
.Ltmp45:
# %bb.7:                                #   in Loop: Header=BB0_3 Depth=2
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- $rax
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 128, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] $r13d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] $r9d
	#DEBUG_VALUE: chosen <- [DW_OP_constu 68, DW_OP_minus, DW_OP_deref, DW_OP_LLVM_fragment 224 32] $rbp
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] $xmm10
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] $xmm7
	#DEBUG_VALUE: tap <- $r8d
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $r12
	#DEBUG_VALUE: value <- $xmm13
	#DEBUG_VALUE: wins <- [DW_OP_LLVM_convert 1 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $dl
	#DEBUG_VALUE: c <- 6
	movaps	%xmm10, %xmm13
.Ltmp46:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] $xmm13
.LBB0_8:                                #   in Loop: Header=BB0_3 Depth=2
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- $rax
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 128, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] $r13d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] $r9d
	#DEBUG_VALUE: chosen <- [DW_OP_constu 68, DW_OP_minus, DW_OP_deref, DW_OP_LLVM_fragment 224 32] $rbp
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] $xmm10
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] $xmm7
	#DEBUG_VALUE: tap <- $r8d
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $r12
	#DEBUG_VALUE: wins <- [DW_OP_LLVM_convert 1 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $dl
	#DEBUG_VALUE: c <- 6
	.cv_loc	2 1 113 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movups	(%rax,%r12), %xmm10
.Ltmp47:
	movaps	%xmm8, %xmm14
	cmpltps	%xmm10, %xmm14
	movaps	%xmm10, %xmm15
	cmpunordps	%xmm4, %xmm15
	orps	%xmm14, %xmm15
	movd	%r8d, %xmm14
	movaps	%xmm15, %xmm3
	andnps	%xmm6, %xmm3
	pshufd	$0, %xmm14, %xmm6               # xmm6 = xmm14[0,0,0,0]
	pand	%xmm15, %xmm6
	por	%xmm3, %xmm6
	andps	%xmm15, %xmm10
	andnps	%xmm8, %xmm15
	movaps	%xmm15, %xmm8
	orps	%xmm10, %xmm8
	andps	%xmm12, %xmm11
	andnps	%xmm9, %xmm12
	movaps	%xmm12, %xmm9
	orps	%xmm11, %xmm9
.Ltmp48:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: c <- 7
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] $edi
	movss	28(%rax,%r12), %xmm11           # xmm11 = mem[0],zero,zero,zero
.Ltmp49:
	#DEBUG_VALUE: value <- $xmm11
	.cv_loc	2 1 114 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:114:0
	ucomiss	%xmm11, %xmm11
.Ltmp50:
	#DEBUG_VALUE: wins <- undef
	.cv_loc	2 1 115 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:115:0
	jp	.LBB0_11
.Ltmp51:
# %bb.9:                                #   in Loop: Header=BB0_3 Depth=2
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- $rax
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 128, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] $r13d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] $r9d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] $edi
	#DEBUG_VALUE: chosen <- [DW_OP_constu 68, DW_OP_minus, DW_OP_deref, DW_OP_LLVM_fragment 224 32] $rbp
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] $xmm7
	#DEBUG_VALUE: tap <- $r8d
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $r12
	#DEBUG_VALUE: value <- $xmm11
	#DEBUG_VALUE: c <- 7
	ucomiss	%xmm7, %xmm11
	ja	.LBB0_11
.Ltmp52:
# %bb.10:                               #   in Loop: Header=BB0_3 Depth=2
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- $rax
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 128, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] $r13d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] $r9d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] $edi
	#DEBUG_VALUE: chosen <- [DW_OP_constu 68, DW_OP_minus, DW_OP_deref, DW_OP_LLVM_fragment 224 32] $rbp
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] $xmm7
	#DEBUG_VALUE: tap <- $r8d
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $r12
	#DEBUG_VALUE: value <- $xmm11
	#DEBUG_VALUE: c <- 7
	movaps	%xmm13, %xmm10
	jmp	.LBB0_12
.Ltmp53:
	.p2align	4
.LBB0_13:                               #   in Loop: Header=BB0_2 Depth=1
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- $rax
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 128, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] $r13d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] $r9d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] $edi
	#DEBUG_VALUE: chosen <- [DW_OP_constu 68, DW_OP_minus, DW_OP_deref, DW_OP_LLVM_fragment 224 32] $rbp
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] $xmm10
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] $xmm7
	.cv_loc	2 1 121 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:121:0
	movq	-96(%rbp), %rcx                 # 8-byte Reload
	movq	-120(%rbp), %rdx                # 8-byte Reload
.Ltmp54:
	movups	%xmm8, (%rcx,%rdx)
	movlps	%xmm9, 16(%rcx,%rdx)
	movss	%xmm10, 24(%rcx,%rdx)
	movss	%xmm7, 28(%rcx,%rdx)
.Ltmp55:
	#DEBUG_VALUE: c <- undef
	#DEBUG_VALUE: c <- 0
	movq	-88(%rbp), %rcx                 # 8-byte Reload
	testq	%rcx, %rcx
.Ltmp56:
	.cv_loc	2 1 122 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:122:0
	je	.LBB0_15
.Ltmp57:
# %bb.14:                               #   in Loop: Header=BB0_2 Depth=1
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_9684a7060284e29c_items:in0 <- $rax
	#DEBUG_VALUE: pool_9684a7060284e29c_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 128, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] $r13d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] $r9d
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] $edi
	#DEBUG_VALUE: chosen <- [DW_OP_constu 68, DW_OP_minus, DW_OP_deref, DW_OP_LLVM_fragment 224 32] $rbp
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] $xmm10
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] $xmm7
	#DEBUG_VALUE: c <- 0
	#DEBUG_VALUE: c <- 0
	.cv_loc	2 1 124 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:124:0
	pand	.LCPI0_3(%rip), %xmm6
	packuswb	%xmm6, %xmm6
	packuswb	%xmm6, %xmm6
.Ltmp58:
	#DEBUG_VALUE: c <- 3
	movq	-112(%rbp), %rdx                # 8-byte Reload
	movd	%xmm6, (%rcx,%rdx,8)
.Ltmp59:
	#DEBUG_VALUE: c <- 4
	movb	%r13b, 4(%rcx,%rdx,8)
.Ltmp60:
	#DEBUG_VALUE: c <- 5
	movb	%r9b, 5(%rcx,%rdx,8)
.Ltmp61:
	#DEBUG_VALUE: c <- 6
	movb	%dil, 6(%rcx,%rdx,8)
.Ltmp62:
	#DEBUG_VALUE: c <- 7
	movl	-68(%rbp), %r8d                 # 4-byte Reload
	movb	%r8b, 7(%rcx,%rdx,8)
.Ltmp63:
	#DEBUG_VALUE: c <- 8
	jmp	.LBB0_15
.Ltmp64:
.LBB0_16:
	#DEBUG_VALUE: pool_9684a7060284e29c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_9684a7060284e29c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_9684a7060284e29c:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_9684a7060284e29c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	.cv_loc	0 1 156 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:156:0
	movaps	-64(%rbp), %xmm6                # 16-byte Reload
	movaps	-48(%rbp), %xmm7                # 16-byte Reload
	movaps	-32(%rbp), %xmm8                # 16-byte Reload
	movaps	-16(%rbp), %xmm9                # 16-byte Reload
	movaps	(%rbp), %xmm10                  # 16-byte Reload
	movaps	16(%rbp), %xmm11                # 16-byte Reload
	movaps	32(%rbp), %xmm12                # 16-byte Reload
	movaps	48(%rbp), %xmm13                # 16-byte Reload
	movaps	64(%rbp), %xmm14                # 16-byte Reload
	movaps	80(%rbp), %xmm15                # 16-byte Reload
	.seh_startepilogue
	addq	$232, %rsp
	popq	%rbx
	popq	%rdi
	popq	%rsi
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	popq	%rbp
	.seh_endepilogue
	retq
.Ltmp65:
.Lfunc_end0:
	.seh_endproc
                                        # -- End function
	.def	unpool_99f5585f80221982;
	.scl	2;
	.type	32;
	.endef
	.globl	unpool_99f5585f80221982         # -- Begin function unpool_99f5585f80221982
	.p2align	4
unpool_99f5585f80221982:                # @unpool_99f5585f80221982
.Lfunc_begin1:
	.cv_func_id 5
	.cv_loc	5 1 163 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:163:0
.seh_proc unpool_99f5585f80221982
# %bb.0:
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- $r8
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- $r9
	pushq	%rbp
	.seh_pushreg %rbp
.Ltmp66:
	pushq	%r15
	.seh_pushreg %r15
	pushq	%r14
	.seh_pushreg %r14
	pushq	%r13
	.seh_pushreg %r13
	pushq	%r12
	.seh_pushreg %r12
	pushq	%rsi
	.seh_pushreg %rsi
	pushq	%rdi
	.seh_pushreg %rdi
	pushq	%rbx
	.seh_pushreg %rbx
	subq	$168, %rsp
	.seh_stackalloc 168
	leaq	128(%rsp), %rbp
	.seh_setframe %rbp, 128
	movaps	%xmm10, 16(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm10, 144
	movaps	%xmm9, (%rbp)                   # 16-byte Spill
	.seh_savexmm %xmm9, 128
	movaps	%xmm8, -16(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm8, 112
	movaps	%xmm7, -32(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm7, 96
	movaps	%xmm6, -48(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm6, 80
	.seh_endprologue
.Ltmp67:
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- undef
	#DEBUG_VALUE: unpool_99f5585f80221982_items:first <- $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- $r8
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- undef
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- undef
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_inline_site_id 6 within 5 inlined_at 1 163 0
	.cv_loc	6 1 159 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:159:0
	movl	%edx, %r10d
	movq	%r8, -96(%rbp)                  # 8-byte Spill
.Ltmp68:
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	cmpq	%r10, %r8
	jle	.LBB1_35
.Ltmp69:
# %bb.1:
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:first <- $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_loc	5 1 163 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:163:0
	movq	(%rcx), %rax
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- $rax
	movq	%rax, -88(%rbp)                 # 8-byte Spill
	movq	8(%rcx), %rax
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- $rax
	movq	%rax, -80(%rbp)                 # 8-byte Spill
	movq	16(%rcx), %rax
.Ltmp70:
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- $rax
	#DEBUG_VALUE: i <- $edx
	movq	%rax, -64(%rbp)                 # 8-byte Spill
.Ltmp71:
	.cv_loc	6 1 159 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:159:0
	leal	1(%rdx), %eax
.Ltmp72:
	movl	%eax, -52(%rbp)                 # 4-byte Spill
	xorps	%xmm0, %xmm0
	jmp	.LBB1_2
.Ltmp73:
	.p2align	4
.LBB1_34:                               #   in Loop: Header=BB1_2 Depth=1
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	.cv_loc	6 1 159 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:159:0
	movq	-72(%rbp), %rdx                 # 8-byte Reload
.Ltmp74:
	addl	$1, %edx
.Ltmp75:
	#DEBUG_VALUE: i <- $edx
	.cv_loc	6 1 159 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:159:0
	addl	$1, -52(%rbp)                   # 4-byte Folded Spill
	movq	%rdx, %r10
	cmpq	%rdx, -96(%rbp)                 # 8-byte Folded Reload
	jle	.LBB1_35
.Ltmp76:
.LBB1_2:                                # =>This Loop Header: Depth=1
                                        #     Child Loop BB1_4 Depth 2
                                        #       Child Loop BB1_6 Depth 3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	.cv_inline_site_id 7 within 6 inlined_at 1 160 0
	.cv_loc	7 1 131 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:131:0
	movq	%rdx, -72(%rbp)                 # 8-byte Spill
.Ltmp77:
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	movl	%edx, %r8d
	#DEBUG_VALUE: c <- undef
	.cv_loc	7 1 132 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:132:0
	imulq	$954437177, %r8, %rcx           # imm = 0x38E38E39
	shrq	$33, %rcx
	.cv_loc	7 1 131 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:131:0
	shlq	$5, %r10
.Ltmp78:
	#DEBUG_VALUE: unpool:sums <- undef
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:down <- undef
	#DEBUG_VALUE: unpool:across <- undef
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:i <- undef
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:row <- undef
	#DEBUG_VALUE: unpool:column <- undef
	#DEBUG_VALUE: c <- 0
	movq	-64(%rbp), %rax                 # 8-byte Reload
.Ltmp79:
	.cv_loc	7 1 134 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:134:0
	movups	%xmm0, 16(%rax,%r10)
	movups	%xmm0, (%rax,%r10)
.Ltmp80:
	.cv_loc	7 1 132 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:132:0
	imulq	$429496730, %rcx, %rax          # imm = 0x1999999A
	shrq	$32, %rax
	addl	%eax, %eax
	leal	(%rax,%rax,4), %eax
	movl	%ecx, %edx
	subl	%eax, %edx
.Ltmp81:
	#DEBUG_VALUE: unpool:line <- $edx
	#DEBUG_VALUE: first_reader:pixel <- $edx
	#DEBUG_VALUE: divide_up:a <- [DW_OP_constu 2, DW_OP_minus, DW_OP_LLVM_convert 32 5, DW_OP_LLVM_convert 64 5, DW_OP_stack_value] $edx
	#DEBUG_VALUE: first_reader:axis <- undef
	#DEBUG_VALUE: divide_up:b <- 2
	.cv_inline_site_id 8 within 7 inlined_at 1 135 0
	.cv_inline_site_id 9 within 8 inlined_at 1 80 0
	.cv_loc	9 1 57 0                        # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:57:0
	leal	-1(%rdx), %eax
	movsbl	%al, %r9d
	movl	%r9d, %eax
	shrb	$7, %al
	movzbl	%al, %eax
	addl	%r9d, %eax
	sarl	%eax
.Ltmp82:
	#DEBUG_VALUE: y <- undef
	movl	%edx, %r9d
	shrl	%r9d
.Ltmp83:
	.cv_loc	7 1 135 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:135:0
	cmpl	%eax, %r9d
	jb	.LBB1_34
.Ltmp84:
# %bb.3:                                #   in Loop: Header=BB1_2 Depth=1
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- $edx
	.cv_loc	7 1 131 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:131:0
	leaq	(%rcx,%rcx,8), %r9
	subq	%r9, %r8
	movq	%r8, %rdi
	shrq	%rdi
	leaq	-1(%rdi), %r9
	movq	%r9, -120(%rbp)                 # 8-byte Spill
	movq	-72(%rbp), %r12                 # 8-byte Reload
	movl	%r12d, %r9d
	shrl	%r9d
	movl	$3054198967, %r11d              # imm = 0xB60B60B7
	imulq	%r11, %r9
	shrq	$37, %r9
	leal	(%rcx,%rcx,8), %esi
	movl	-52(%rbp), %r11d                # 4-byte Reload
                                        # kill: def $r11d killed $r11d def $r11
	subl	%esi, %r11d
	andq	$-2, %r8
	subq	%r8, %r11
	movq	%r11, -112(%rbp)                # 8-byte Spill
	imulq	$800, %r9, %r8                  # imm = 0x320
	movq	%rdi, %r15
	shlq	$5, %r15
	imulq	$200, %r9, %r11
	shlq	$3, %rdi
	addq	-64(%rbp), %r10                 # 8-byte Folded Reload
.Ltmp85:
	#DEBUG_VALUE: unpool:sums <- $r10
                                        # kill: def $r12d killed $r12d killed $r12 def $r12
	subl	%esi, %r12d
.Ltmp86:
	#DEBUG_VALUE: unpool:column <- $r12d
	#DEBUG_VALUE: unpool:row <- undef
	movl	%ecx, %esi
	imulq	$429496730, %rsi, %rsi          # imm = 0x1999999A
	shrq	$32, %rsi
	addl	%esi, %esi
	leal	(%rsi,%rsi,4), %esi
	movl	%ecx, %r13d
	subl	%esi, %r13d
	shrl	%r13d
.Ltmp87:
	#DEBUG_VALUE: y <- $eax
	leal	1(%r12), %esi
	shrl	%r12d
.Ltmp88:
	shrl	%esi
.Ltmp89:
	.cv_loc	7 1 135 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:135:0
	cmpl	%r13d, %eax
	cmoval	%eax, %r13d
	movl	%eax, %eax
.Ltmp90:
	subq	%rax, %rcx
	subq	%rax, %rcx
.Ltmp91:
	addl	%r9d, %r9d
	leaq	(%r9,%r9,4), %r9
.Ltmp92:
	subq	%r9, %rcx
	addq	%r8, %r15
	leaq	(%rax,%rax,4), %r8
	leaq	(%r11,%r8,8), %r9
	shlq	$5, %r8
	addq	-88(%rbp), %r15                 # 8-byte Folded Reload
	addq	%r8, %r15
	addq	-80(%rbp), %rdi                 # 8-byte Folded Reload
	addq	%r9, %rdi
	movl	%edx, %edx
.Ltmp93:
	movq	%rdx, -104(%rbp)                # 8-byte Spill
.Ltmp94:
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	addl	$1, %r13d
	leaq	(%rcx,%rcx,2), %rcx
	xorps	%xmm1, %xmm1
	xorps	%xmm2, %xmm2
	xorps	%xmm3, %xmm3
	xorps	%xmm4, %xmm4
	xorps	%xmm5, %xmm5
	xorps	%xmm6, %xmm6
	xorps	%xmm7, %xmm7
	xorps	%xmm8, %xmm8
	jmp	.LBB1_4
.Ltmp95:
	.p2align	4
.LBB1_33:                               #   in Loop: Header=BB1_4 Depth=2
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	.cv_loc	7 1 135 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:135:0
	addq	$1, %rax
.Ltmp96:
	#DEBUG_VALUE: y <- $rax
	.cv_loc	7 1 135 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:135:0
	addq	$-6, %rcx
	addq	$160, %r15
	addq	$40, %rdi
	cmpq	%r13, %rax
	je	.LBB1_34
.Ltmp97:
.LBB1_4:                                #   Parent Loop BB1_2 Depth=1
                                        # =>  This Loop Header: Depth=2
                                        #       Child Loop BB1_6 Depth 3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	.cv_loc	7 1 136 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:136:0
	cmpl	%esi, %r12d
.Ltmp98:
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: first_reader:axis <- undef
	#DEBUG_VALUE: first_reader:pixel <- undef
	#DEBUG_VALUE: divide_up:a <- undef
	#DEBUG_VALUE: divide_up:b <- 2
	#DEBUG_VALUE: x <- $r12d
	ja	.LBB1_33
.Ltmp99:
# %bb.5:                                #   in Loop: Header=BB1_4 Depth=2
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: x <- $r12d
	movq	-104(%rbp), %r9                 # 8-byte Reload
	subq	%rax, %r9
	subq	%rax, %r9
	movl	$7, %r11d
	movq	-112(%rbp), %r14                # 8-byte Reload
	movq	-120(%rbp), %rdx                # 8-byte Reload
	jmp	.LBB1_6
.Ltmp100:
	.p2align	4
.LBB1_31:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 7
	.cv_loc	7 1 146 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:146:0
	addss	%xmm9, %xmm1
	movss	%xmm1, 28(%r10)
.Ltmp101:
	#DEBUG_VALUE: c <- 8
.LBB1_32:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: x <- undef
	.cv_loc	7 1 136 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:136:0
	addq	$1, %rdx
	addq	$-2, %r14
	addq	$8, %r11
	cmpq	%rsi, %rdx
	jae	.LBB1_33
.Ltmp102:
.LBB1_6:                                #   Parent Loop BB1_2 Depth=1
                                        #     Parent Loop BB1_4 Depth=2
                                        # =>    This Inner Loop Header: Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	.cv_loc	7 1 138 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:138:0
	testq	%r9, %r9
.Ltmp103:
	#DEBUG_VALUE: x <- undef
	#DEBUG_VALUE: tap_of:axis <- undef
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: tap_of:axis <- undef
	#DEBUG_VALUE: tap_of:result <- undef
	#DEBUG_VALUE: tap_of:pixel <- undef
	#DEBUG_VALUE: tap_of:offset <- undef
	#DEBUG_VALUE: tap_across <- undef
	js	.LBB1_32
.Ltmp104:
# %bb.7:                                #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	testq	%r14, %r14
	js	.LBB1_32
.Ltmp105:
# %bb.8:                                #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: at <- undef
	#DEBUG_VALUE: tap <- undef
	#DEBUG_VALUE: area <- undef
	#DEBUG_VALUE: c <- 0
	.cv_loc	7 1 143 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	leaq	(%rcx,%r14), %r8
.Ltmp106:
	#DEBUG_VALUE: share <- undef
	.cv_loc	7 1 146 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:146:0
	movzbl	-7(%rdi,%r11), %ebx
	xorps	%xmm9, %xmm9
	cmpq	%rbx, %r8
	je	.LBB1_9
.Ltmp107:
# %bb.10:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 0
	xorps	%xmm10, %xmm10
	jmp	.LBB1_11
.Ltmp108:
	.p2align	4
.LBB1_9:                                #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 0
	movss	-28(%r15,%r11,4), %xmm10        # xmm10 = mem[0],zero,zero,zero
.Ltmp109:
	#DEBUG_VALUE: share <- $xmm10
.LBB1_11:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 0
	addss	%xmm10, %xmm8
	movss	%xmm8, (%r10)
.Ltmp110:
	#DEBUG_VALUE: c <- 1
	#DEBUG_VALUE: share <- undef
	movzbl	-6(%rdi,%r11), %ebx
	cmpq	%rbx, %r8
	je	.LBB1_12
.Ltmp111:
# %bb.13:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 1
	xorps	%xmm10, %xmm10
	jmp	.LBB1_14
.Ltmp112:
	.p2align	4
.LBB1_12:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 1
	movss	-24(%r15,%r11,4), %xmm10        # xmm10 = mem[0],zero,zero,zero
.Ltmp113:
	#DEBUG_VALUE: share <- $xmm10
.LBB1_14:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 1
	addss	%xmm10, %xmm7
	movss	%xmm7, 4(%r10)
.Ltmp114:
	#DEBUG_VALUE: c <- 2
	#DEBUG_VALUE: share <- undef
	movzbl	-5(%rdi,%r11), %ebx
	cmpq	%rbx, %r8
	je	.LBB1_15
.Ltmp115:
# %bb.16:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 2
	xorps	%xmm10, %xmm10
	jmp	.LBB1_17
.Ltmp116:
	.p2align	4
.LBB1_15:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 2
	movss	-20(%r15,%r11,4), %xmm10        # xmm10 = mem[0],zero,zero,zero
.Ltmp117:
	#DEBUG_VALUE: share <- $xmm10
.LBB1_17:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 2
	addss	%xmm10, %xmm6
	movss	%xmm6, 8(%r10)
.Ltmp118:
	#DEBUG_VALUE: c <- 3
	#DEBUG_VALUE: share <- undef
	movzbl	-4(%rdi,%r11), %ebx
	cmpq	%rbx, %r8
	je	.LBB1_18
.Ltmp119:
# %bb.19:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 3
	xorps	%xmm10, %xmm10
	jmp	.LBB1_20
.Ltmp120:
	.p2align	4
.LBB1_18:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 3
	movss	-16(%r15,%r11,4), %xmm10        # xmm10 = mem[0],zero,zero,zero
.Ltmp121:
	#DEBUG_VALUE: share <- $xmm10
.LBB1_20:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 3
	addss	%xmm10, %xmm5
	movss	%xmm5, 12(%r10)
.Ltmp122:
	#DEBUG_VALUE: c <- 4
	#DEBUG_VALUE: share <- undef
	movzbl	-3(%rdi,%r11), %ebx
	cmpq	%rbx, %r8
	je	.LBB1_21
.Ltmp123:
# %bb.22:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 4
	xorps	%xmm10, %xmm10
	jmp	.LBB1_23
.Ltmp124:
	.p2align	4
.LBB1_21:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 4
	movss	-12(%r15,%r11,4), %xmm10        # xmm10 = mem[0],zero,zero,zero
.Ltmp125:
	#DEBUG_VALUE: share <- $xmm10
.LBB1_23:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 4
	addss	%xmm10, %xmm4
	movss	%xmm4, 16(%r10)
.Ltmp126:
	#DEBUG_VALUE: c <- 5
	#DEBUG_VALUE: share <- undef
	movzbl	-2(%rdi,%r11), %ebx
	cmpq	%rbx, %r8
	je	.LBB1_24
.Ltmp127:
# %bb.25:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 5
	xorps	%xmm10, %xmm10
	jmp	.LBB1_26
.Ltmp128:
	.p2align	4
.LBB1_24:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 5
	movss	-8(%r15,%r11,4), %xmm10         # xmm10 = mem[0],zero,zero,zero
.Ltmp129:
	#DEBUG_VALUE: share <- $xmm10
.LBB1_26:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 5
	addss	%xmm10, %xmm3
	movss	%xmm3, 20(%r10)
.Ltmp130:
	#DEBUG_VALUE: c <- 6
	#DEBUG_VALUE: share <- undef
	movzbl	-1(%rdi,%r11), %ebx
	cmpq	%rbx, %r8
	je	.LBB1_27
.Ltmp131:
# %bb.28:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 6
	xorps	%xmm10, %xmm10
	jmp	.LBB1_29
.Ltmp132:
	.p2align	4
.LBB1_27:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 6
	movss	-4(%r15,%r11,4), %xmm10         # xmm10 = mem[0],zero,zero,zero
.Ltmp133:
	#DEBUG_VALUE: share <- $xmm10
.LBB1_29:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 6
	addss	%xmm10, %xmm2
	movss	%xmm2, 24(%r10)
.Ltmp134:
	#DEBUG_VALUE: c <- 7
	#DEBUG_VALUE: share <- undef
	movzbl	(%rdi,%r11), %ebx
	cmpq	%rbx, %r8
	jne	.LBB1_31
.Ltmp135:
# %bb.30:                               #   in Loop: Header=BB1_6 Depth=3
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_99f5585f80221982_items:out0 <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_99f5585f80221982_items:in1 <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r10
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 64, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- [DW_OP_constu 80, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- $rax
	#DEBUG_VALUE: tap_down <- $r9
	#DEBUG_VALUE: c <- 7
	movss	(%r15,%r11,4), %xmm9            # xmm9 = mem[0],zero,zero,zero
.Ltmp136:
	#DEBUG_VALUE: share <- $xmm9
	jmp	.LBB1_31
.Ltmp137:
.LBB1_35:
	#DEBUG_VALUE: unpool_99f5585f80221982:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_99f5585f80221982:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_99f5585f80221982:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_99f5585f80221982:thread <- [DW_OP_LLVM_entry_value 1] $r9
	.cv_loc	5 1 163 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:163:0
	movaps	-48(%rbp), %xmm6                # 16-byte Reload
	movaps	-32(%rbp), %xmm7                # 16-byte Reload
	movaps	-16(%rbp), %xmm8                # 16-byte Reload
	movaps	(%rbp), %xmm9                   # 16-byte Reload
	movaps	16(%rbp), %xmm10                # 16-byte Reload
	.seh_startepilogue
	addq	$168, %rsp
	popq	%rbx
	popq	%rdi
	popq	%rsi
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	popq	%rbp
	.seh_endepilogue
	retq
.Ltmp138:
.Lfunc_end1:
	.seh_endproc
                                        # -- End function
	.def	pool_0c2cf254bd2191a7;
	.scl	2;
	.type	32;
	.endef
	.section	.rdata,"dr"
	.p2align	4, 0x0                          # -- Begin function pool_0c2cf254bd2191a7
.LCPI2_0:
	.long	0xff800000                      # float -Inf
	.long	0xff800000                      # float -Inf
	.zero	4
	.zero	4
.LCPI2_1:
	.long	0xff800000                      # float -Inf
	.text
	.globl	pool_0c2cf254bd2191a7
	.p2align	4
pool_0c2cf254bd2191a7:                  # @pool_0c2cf254bd2191a7
.Lfunc_begin2:
	.cv_func_id 10
	.cv_loc	10 1 170 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:170:0
.seh_proc pool_0c2cf254bd2191a7
# %bb.0:
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- $r8
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- $r9
	pushq	%rbp
	.seh_pushreg %rbp
.Ltmp139:
	pushq	%r15
	.seh_pushreg %r15
	pushq	%r14
	.seh_pushreg %r14
	pushq	%r13
	.seh_pushreg %r13
	pushq	%r12
	.seh_pushreg %r12
	pushq	%rsi
	.seh_pushreg %rsi
	pushq	%rdi
	.seh_pushreg %rdi
	pushq	%rbx
	.seh_pushreg %rbx
	subq	$120, %rsp
	.seh_stackalloc 120
	leaq	112(%rsp), %rbp
	.seh_setframe %rbp, 112
	movaps	%xmm10, -16(%rbp)               # 16-byte Spill
	.seh_savexmm %xmm10, 96
	movaps	%xmm9, -32(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm9, 80
	movaps	%xmm8, -48(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm8, 64
	movaps	%xmm7, -64(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm7, 48
	movaps	%xmm6, -80(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm6, 32
	.seh_endprologue
.Ltmp140:
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- undef
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:first <- $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- $r8
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- undef
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- undef
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_inline_site_id 11 within 10 inlined_at 1 170 0
	.cv_loc	11 1 166 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:166:0
	movl	%edx, %r10d
	movq	%r8, -104(%rbp)                 # 8-byte Spill
.Ltmp141:
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	cmpq	%r10, %r8
	jle	.LBB2_30
.Ltmp142:
# %bb.1:
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:first <- $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_loc	10 1 170 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:170:0
	movq	(%rcx), %rax
.Ltmp143:
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	movq	8(%rcx), %r8
.Ltmp144:
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- $r8
	movq	%r8, -96(%rbp)                  # 8-byte Spill
	movq	16(%rcx), %rcx
.Ltmp145:
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: i <- $edx
	movq	%rcx, -88(%rbp)                 # 8-byte Spill
.Ltmp146:
	.cv_loc	11 1 166 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:166:0
	leal	1(%rdx), %r11d
	movaps	.LCPI2_0(%rip), %xmm0           # xmm0 = [-Inf,-Inf,u,u]
	movss	.LCPI2_1(%rip), %xmm1           # xmm1 = [-Inf,0.0E+0,0.0E+0,0.0E+0]
	xorps	%xmm2, %xmm2
	xorps	%xmm3, %xmm3
	jmp	.LBB2_3
.Ltmp147:
	.p2align	4
.LBB2_2:                                #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: start <- undef
	.cv_loc	11 1 166 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:166:0
	addl	$1, %edx
.Ltmp148:
	#DEBUG_VALUE: i <- $edx
	.cv_loc	11 1 166 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:166:0
	movl	%r11d, %r10d
	addl	$1, %r11d
	cmpq	%r10, -104(%rbp)                # 8-byte Folded Reload
	jle	.LBB2_30
.Ltmp149:
.LBB2_3:                                # =>This Inner Loop Header: Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	.cv_inline_site_id 12 within 11 inlined_at 1 167 0
	.cv_loc	12 1 104 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:104:0
	leal	-1(%r11), %r8d
	movl	%edx, %esi
	movl	$3435973837, %r9d               # imm = 0xCCCCCCCD
	imulq	%r9, %rsi
	shrq	$34, %rsi
	leal	(%rsi,%rsi,4), %esi
.Ltmp150:
	#DEBUG_VALUE: pool:y <- undef
	.cv_loc	12 1 100 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:100:0
	imulq	%r9, %r8
	#DEBUG_VALUE: i <- $edx
.Ltmp151:
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:down <- undef
	#DEBUG_VALUE: pool:across <- undef
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:x <- undef
	#DEBUG_VALUE: start <- undef
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] 0
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] -INF
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] -INF
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] -INF
	#DEBUG_VALUE: c <- 3
	movq	%r8, %r12
	shrq	$32, %r12
	shrq	$35, %r8
.Ltmp152:
	#DEBUG_VALUE: pool:row <- [DW_OP_LLVM_convert 32 7, DW_OP_LLVM_convert 64 7, DW_OP_stack_value] $r8d
	andl	$4, %r12d
	leal	(,%r8,8), %ebx
	subl	%r8d, %ebx
.Ltmp153:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] 0
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: tap <- 0
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:at <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_or, DW_OP_stack_value] $r12d, 0
	.cv_inline_site_id 13 within 12 inlined_at 1 109 0
	.cv_loc	13 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	movl	%edx, %r13d
	movl	%r12d, %r8d
.Ltmp154:
	movaps	%xmm1, %xmm4
	movaps	%xmm0, %xmm6
	subl	%esi, %r13d
	je	.LBB2_6
.Ltmp155:
# %bb.4:                                #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] 0
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] -INF
	#DEBUG_VALUE: tap <- 0
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	12 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	leal	-1(%r13), %esi
	leaq	(%r8,%rbx), %rdi
	leaq	(%rdi,%rdi,4), %rdi
	addq	%rdi, %rsi
	leaq	(%rsi,%rsi,2), %rsi
.Ltmp156:
	#DEBUG_VALUE: seen <- undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] 0
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: c <- 1
	.cv_loc	12 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movsd	(%rax,%rsi,4), %xmm6            # xmm6 = mem[0],zero
.Ltmp157:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] 0
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: c <- 2
	movss	8(%rax,%rsi,4), %xmm4           # xmm4 = mem[0],zero,zero,zero
.Ltmp158:
	#DEBUG_VALUE: value <- $xmm4
	.cv_loc	12 1 114 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:114:0
	ucomiss	%xmm4, %xmm1
	.cv_loc	12 1 115 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:115:0
	jb	.LBB2_6
.Ltmp159:
# %bb.5:                                #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] 0
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] -INF
	#DEBUG_VALUE: tap <- 0
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: value <- $xmm4
	#DEBUG_VALUE: c <- 2
	movaps	%xmm1, %xmm4
.Ltmp160:
.LBB2_6:                                #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] 0
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] -INF
	#DEBUG_VALUE: tap <- 0
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: tap <- 1
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] 0
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] 0
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_or, DW_OP_stack_value] $r12d, 0
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- [DW_OP_constu 1, DW_OP_and, DW_OP_stack_value] undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- 1
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	12 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	leaq	(%r8,%rbx), %rsi
	leaq	(%rsi,%rsi,4), %rsi
	movl	%r13d, %r14d
	addq	%r14, %rsi
	leaq	(%rsi,%rsi,2), %rsi
.Ltmp161:
	#DEBUG_VALUE: seen <- undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: c <- 1
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_convert 1 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value, DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_convert 1 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value, DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_convert 1 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value, DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_convert 1 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value, DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: c <- 2
	.cv_loc	12 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movss	8(%rax,%rsi,4), %xmm5           # xmm5 = mem[0],zero,zero,zero
.Ltmp162:
	#DEBUG_VALUE: value <- $xmm5
	.cv_loc	12 1 114 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:114:0
	movaps	%xmm4, %xmm7
	cmpltss	%xmm5, %xmm7
	movaps	%xmm5, %xmm8
	cmpunordss	%xmm3, %xmm8
	orps	%xmm7, %xmm8
	movd	%xmm8, %r15d
.Ltmp163:
	#DEBUG_VALUE: wins <- [DW_OP_LLVM_convert 1 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $r15b
	.cv_loc	12 1 115 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:115:0
	andb	$1, %r15b
.Ltmp164:
	jne	.LBB2_8
.Ltmp165:
# %bb.7:                                #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] 0
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: tap <- 1
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:tap <- 1
	#DEBUG_VALUE: pixel_of:at <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_or, DW_OP_stack_value] $r12d, 0
	#DEBUG_VALUE: value <- $xmm5
	#DEBUG_VALUE: c <- 2
	movaps	%xmm4, %xmm5
.Ltmp166:
.LBB2_8:                                #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] 0
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: tap <- 1
	#DEBUG_VALUE: pixel_of:tap <- 1
	.cv_loc	13 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	movsd	(%rax,%rsi,4), %xmm7            # xmm7 = mem[0],zero
	movaps	%xmm6, %xmm8
	cmpltps	%xmm7, %xmm8
	movaps	%xmm7, %xmm4
.Ltmp167:
	cmpunordps	%xmm2, %xmm4
	orps	%xmm8, %xmm4
	movd	%xmm4, %edi
.Ltmp168:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_convert 1 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value, DW_OP_LLVM_fragment 0 32] $dil
	pextrw	$2, %xmm4, %esi
.Ltmp169:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_convert 1 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value, DW_OP_LLVM_fragment 32 32] $sil
	andps	%xmm4, %xmm7
	andnps	%xmm6, %xmm4
	orps	%xmm7, %xmm4
.Ltmp170:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	andb	$1, %sil
.Ltmp171:
	andb	$1, %dil
.Ltmp172:
	#DEBUG_VALUE: tap <- 2
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: pixel_of:tap <- 2
	#DEBUG_VALUE: pixel_of:at <- undef
	cmpl	$3, %r13d
.Ltmp173:
	#DEBUG_VALUE: column <- undef
	.cv_loc	12 1 110 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:110:0
	ja	.LBB2_9
.Ltmp174:
# %bb.10:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: tap <- 2
	#DEBUG_VALUE: pixel_of:tap <- 2
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	12 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	leal	1(%r13), %r9d
	addq	%rbx, %r8
	leaq	(%r8,%r8,4), %r8
	addq	%r8, %r9
	leaq	(%r9,%r9,2), %r8
.Ltmp175:
	#DEBUG_VALUE: seen <- undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: c <- 1
	.cv_loc	12 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movsd	(%rax,%r8,4), %xmm6             # xmm6 = mem[0],zero
	.cv_loc	12 1 114 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:114:0
	movaps	%xmm4, %xmm7
	cmpltps	%xmm6, %xmm7
	movaps	%xmm6, %xmm8
	cmpunordps	%xmm2, %xmm8
	orps	%xmm7, %xmm8
	.cv_loc	12 1 115 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:115:0
	movd	%xmm8, %r9d
	movzbl	%dil, %edi
	testb	$1, %r9b
	movl	$2, %ecx
	cmovnel	%ecx, %edi
	pextrw	$2, %xmm8, %r9d
	movzbl	%sil, %esi
	testb	$1, %r9b
	cmovnel	%ecx, %esi
	andps	%xmm8, %xmm6
	andnps	%xmm4, %xmm8
	movaps	%xmm8, %xmm4
	orps	%xmm6, %xmm4
.Ltmp176:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: c <- 2
	.cv_loc	12 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movss	8(%rax,%r8,4), %xmm6            # xmm6 = mem[0],zero,zero,zero
.Ltmp177:
	#DEBUG_VALUE: value <- $xmm6
	.cv_loc	12 1 114 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:114:0
	ucomiss	%xmm6, %xmm6
	.cv_loc	12 1 115 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:115:0
	jp	.LBB2_13
.Ltmp178:
# %bb.11:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: tap <- 2
	#DEBUG_VALUE: value <- $xmm6
	#DEBUG_VALUE: c <- 2
	ucomiss	%xmm5, %xmm6
	ja	.LBB2_13
.Ltmp179:
.LBB2_9:                                #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: tap <- 2
	movaps	%xmm5, %xmm6
	jmp	.LBB2_14
.Ltmp180:
	.p2align	4
.LBB2_13:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: tap <- 2
	#DEBUG_VALUE: value <- $xmm6
	#DEBUG_VALUE: c <- 2
	movb	$2, %r15b
.Ltmp181:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] 2
.LBB2_14:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: tap <- 2
	#DEBUG_VALUE: tap <- 3
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm6
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:tap <- 1
	.cv_inline_site_id 14 within 12 inlined_at 1 108 0
	.cv_loc	14 1 70 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:70:0
	orl	$1, %r12d
.Ltmp182:
	#DEBUG_VALUE: pixel_of:at <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_or, DW_OP_stack_value] undef, undef
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- [DW_OP_constu 1, DW_OP_and, DW_OP_stack_value] undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- undef
	.cv_loc	13 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	testl	%r13d, %r13d
	je	.LBB2_18
.Ltmp183:
# %bb.15:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm6
	#DEBUG_VALUE: tap <- 3
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	12 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	leal	-1(%r13), %r8d
	movl	%r12d, %r9d
	addq	%rbx, %r9
	leaq	(%r9,%r9,4), %r9
	addq	%r9, %r8
	leaq	(%r8,%r8,2), %r8
.Ltmp184:
	#DEBUG_VALUE: seen <- undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: c <- 1
	.cv_loc	12 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movsd	(%rax,%r8,4), %xmm5             # xmm5 = mem[0],zero
	.cv_loc	12 1 114 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:114:0
	movaps	%xmm4, %xmm7
	cmpltps	%xmm5, %xmm7
	movaps	%xmm5, %xmm8
	cmpunordps	%xmm2, %xmm8
	orps	%xmm7, %xmm8
	.cv_loc	12 1 115 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:115:0
	movd	%xmm8, %r9d
	movzbl	%dil, %edi
	testb	$1, %r9b
	movl	$3, %ecx
	cmovnel	%ecx, %edi
	pextrw	$2, %xmm8, %r9d
	movzbl	%sil, %esi
	testb	$1, %r9b
	cmovnel	%ecx, %esi
	andps	%xmm8, %xmm5
	andnps	%xmm4, %xmm8
	movaps	%xmm8, %xmm4
	orps	%xmm5, %xmm4
.Ltmp185:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: c <- 2
	.cv_loc	12 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movss	8(%rax,%r8,4), %xmm7            # xmm7 = mem[0],zero,zero,zero
.Ltmp186:
	#DEBUG_VALUE: value <- $xmm7
	.cv_loc	12 1 114 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:114:0
	ucomiss	%xmm7, %xmm7
	.cv_loc	12 1 115 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:115:0
	jp	.LBB2_19
.Ltmp187:
# %bb.16:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm6
	#DEBUG_VALUE: tap <- 3
	#DEBUG_VALUE: value <- $xmm7
	#DEBUG_VALUE: c <- 2
	ucomiss	%xmm6, %xmm7
	ja	.LBB2_19
.Ltmp188:
.LBB2_18:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm6
	#DEBUG_VALUE: tap <- 3
	movaps	%xmm6, %xmm7
.Ltmp189:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm7
	jmp	.LBB2_20
.Ltmp190:
	.p2align	4
.LBB2_19:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm6
	#DEBUG_VALUE: tap <- 3
	#DEBUG_VALUE: value <- $xmm7
	#DEBUG_VALUE: c <- 2
	movb	$3, %r15b
.Ltmp191:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] 3
.LBB2_20:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm6
	#DEBUG_VALUE: tap <- 3
	#DEBUG_VALUE: tap <- 4
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm7
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:tap <- 1
	#DEBUG_VALUE: pixel_of:at <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_or, DW_OP_stack_value] undef, undef
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- [DW_OP_constu 1, DW_OP_and, DW_OP_stack_value] undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- 1
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	12 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	leaq	(%r12,%rbx), %r9
	leaq	(%r9,%r9,4), %r9
	addq	%r9, %r14
	leaq	(%r14,%r14,2), %r9
.Ltmp192:
	#DEBUG_VALUE: seen <- undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: c <- 1
	.cv_loc	12 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movsd	(%rax,%r9,4), %xmm8             # xmm8 = mem[0],zero
	.cv_loc	12 1 114 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:114:0
	movaps	%xmm4, %xmm6
	cmpltps	%xmm8, %xmm6
	movaps	%xmm8, %xmm5
	cmpunordps	%xmm2, %xmm5
	orps	%xmm6, %xmm5
	.cv_loc	12 1 115 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:115:0
	movd	%xmm5, %r14d
	movzbl	%dil, %edi
	testb	$1, %r14b
	movl	$4, %r8d
	cmovnel	%r8d, %edi
	pextrw	$2, %xmm5, %r14d
	movzbl	%sil, %esi
	testb	$1, %r14b
	movl	$4, %ecx
	cmovnel	%r8d, %esi
.Ltmp193:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: c <- 2
	.cv_loc	12 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movss	8(%rax,%r9,4), %xmm6            # xmm6 = mem[0],zero,zero,zero
.Ltmp194:
	#DEBUG_VALUE: value <- $xmm6
	.cv_loc	12 1 114 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:114:0
	movaps	%xmm7, %xmm9
	cmpltss	%xmm6, %xmm9
	movaps	%xmm6, %xmm10
	cmpunordss	%xmm3, %xmm10
	orps	%xmm9, %xmm10
	movd	%xmm10, %r9d
.Ltmp195:
	#DEBUG_VALUE: wins <- [DW_OP_LLVM_convert 1 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $r9b
	.cv_loc	12 1 115 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:115:0
	testb	$1, %r9b
	jne	.LBB2_22
.Ltmp196:
# %bb.21:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm7
	#DEBUG_VALUE: tap <- 4
	#DEBUG_VALUE: pixel_of:tap <- 1
	#DEBUG_VALUE: pixel_of:tap <- 1
	#DEBUG_VALUE: value <- $xmm6
	#DEBUG_VALUE: wins <- [DW_OP_LLVM_convert 1 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $r9b
	#DEBUG_VALUE: c <- 2
	movaps	%xmm7, %xmm6
.Ltmp197:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm6
.LBB2_22:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm7
	#DEBUG_VALUE: tap <- 4
	#DEBUG_VALUE: pixel_of:tap <- 1
	#DEBUG_VALUE: wins <- [DW_OP_LLVM_convert 1 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $r9b
	#DEBUG_VALUE: c <- 2
	andps	%xmm5, %xmm8
	andnps	%xmm4, %xmm5
	orps	%xmm8, %xmm5
.Ltmp198:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	movzbl	%r15b, %r14d
	cmovnel	%ecx, %r14d
.Ltmp199:
	#DEBUG_VALUE: tap <- 5
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: pixel_of:tap <- 2
	#DEBUG_VALUE: pixel_of:at <- undef
	.cv_loc	13 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	cmpl	$3, %r13d
.Ltmp200:
	#DEBUG_VALUE: column <- undef
	.cv_loc	12 1 110 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:110:0
	jbe	.LBB2_24
.Ltmp201:
# %bb.23:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: tap <- 5
	movaps	%xmm6, %xmm4
	movq	-88(%rbp), %rcx                 # 8-byte Reload
	jmp	.LBB2_28
.Ltmp202:
	.p2align	4
.LBB2_24:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: tap <- 5
	#DEBUG_VALUE: pixel_of:tap <- 2
	#DEBUG_VALUE: wins <- [DW_OP_LLVM_convert 1 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $r9b
	#DEBUG_VALUE: c <- 2
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	12 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	addl	$1, %r13d
	movl	%r12d, %r9d
	addq	%rbx, %r9
	leaq	(%r9,%r9,4), %r9
	addq	%r9, %r13
	leaq	(,%r13,2), %r9
	addq	%r13, %r9
.Ltmp203:
	#DEBUG_VALUE: seen <- undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: c <- 1
	.cv_loc	12 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movsd	(%rax,%r9,4), %xmm4             # xmm4 = mem[0],zero
	.cv_loc	12 1 114 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:114:0
	movaps	%xmm5, %xmm7
	cmpltps	%xmm4, %xmm7
	movaps	%xmm4, %xmm8
	cmpunordps	%xmm2, %xmm8
	orps	%xmm7, %xmm8
	.cv_loc	12 1 115 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:115:0
	movd	%xmm8, %ebx
	movzbl	%dil, %edi
	testb	$1, %bl
	movl	$5, %ecx
	cmovnel	%ecx, %edi
	pextrw	$2, %xmm8, %ebx
	movzbl	%sil, %esi
	testb	$1, %bl
	cmovnel	%ecx, %esi
	andps	%xmm8, %xmm4
	andnps	%xmm5, %xmm8
	movaps	%xmm8, %xmm5
	orps	%xmm4, %xmm5
.Ltmp204:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: c <- 2
	.cv_loc	12 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movss	8(%rax,%r9,4), %xmm4            # xmm4 = mem[0],zero,zero,zero
.Ltmp205:
	#DEBUG_VALUE: value <- $xmm4
	.cv_loc	12 1 114 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:114:0
	ucomiss	%xmm4, %xmm4
	movq	-88(%rbp), %rcx                 # 8-byte Reload
	.cv_loc	12 1 115 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:115:0
	jp	.LBB2_27
.Ltmp206:
# %bb.25:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: tap <- 5
	#DEBUG_VALUE: value <- $xmm4
	#DEBUG_VALUE: c <- 2
	ucomiss	%xmm6, %xmm4
	ja	.LBB2_27
.Ltmp207:
# %bb.26:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: tap <- 5
	#DEBUG_VALUE: value <- $xmm4
	#DEBUG_VALUE: c <- 2
	movaps	%xmm6, %xmm4
.Ltmp208:
	jmp	.LBB2_28
.Ltmp209:
	.p2align	4
.LBB2_27:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: tap <- 5
	#DEBUG_VALUE: value <- $xmm4
	#DEBUG_VALUE: c <- 2
	movb	$5, %r14b
.Ltmp210:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] 5
.LBB2_28:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: tap <- 5
	.cv_loc	12 1 121 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:121:0
	leaq	(,%r10,4), %r8
	leaq	(%r8,%r8,2), %r8
.Ltmp211:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: tap <- 6
	movq	-96(%rbp), %r9                  # 8-byte Reload
.Ltmp212:
	movlps	%xmm5, (%r9,%r8)
	movss	%xmm4, 8(%r9,%r8)
.Ltmp213:
	#DEBUG_VALUE: c <- undef
	#DEBUG_VALUE: c <- 0
	testq	%rcx, %rcx
.Ltmp214:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	.cv_loc	12 1 122 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:122:0
	je	.LBB2_2
.Ltmp215:
# %bb.29:                               #   in Loop: Header=BB2_3 Depth=1
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out1 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:last <- [DW_OP_constu 104, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:in0 <- $rax
	#DEBUG_VALUE: pool_0c2cf254bd2191a7_items:out0 <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 1
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: c <- 0
	.cv_loc	12 1 124 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:124:0
	leaq	(%r10,%r10,2), %r8
	#DEBUG_VALUE: c <- 0
.Ltmp216:
	movb	%dil, (%rcx,%r8)
.Ltmp217:
	#DEBUG_VALUE: c <- 1
	movb	%sil, 1(%rcx,%r8)
.Ltmp218:
	#DEBUG_VALUE: c <- 2
	movb	%r14b, 2(%rcx,%r8)
.Ltmp219:
	#DEBUG_VALUE: c <- 3
	jmp	.LBB2_2
.Ltmp220:
.LBB2_30:
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:last <- [DW_OP_constu 104, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_0c2cf254bd2191a7:thread <- [DW_OP_LLVM_entry_value 1] $r9
	.cv_loc	10 1 170 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:170:0
	movaps	-80(%rbp), %xmm6                # 16-byte Reload
	movaps	-64(%rbp), %xmm7                # 16-byte Reload
	movaps	-48(%rbp), %xmm8                # 16-byte Reload
	movaps	-32(%rbp), %xmm9                # 16-byte Reload
	movaps	-16(%rbp), %xmm10               # 16-byte Reload
	.seh_startepilogue
	addq	$120, %rsp
	popq	%rbx
	popq	%rdi
	popq	%rsi
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	popq	%rbp
	.seh_endepilogue
	retq
.Ltmp221:
.Lfunc_end2:
	.seh_endproc
                                        # -- End function
	.def	unpool_ff6c8e777942f571;
	.scl	2;
	.type	32;
	.endef
	.globl	unpool_ff6c8e777942f571         # -- Begin function unpool_ff6c8e777942f571
	.p2align	4
unpool_ff6c8e777942f571:                # @unpool_ff6c8e777942f571
.Lfunc_begin3:
	.cv_func_id 15
	.cv_loc	15 1 177 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:177:0
.seh_proc unpool_ff6c8e777942f571
# %bb.0:
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- $r8
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- $r9
	pushq	%rbp
	.seh_pushreg %rbp
.Ltmp222:
	pushq	%r15
	.seh_pushreg %r15
	pushq	%r14
	.seh_pushreg %r14
	pushq	%r13
	.seh_pushreg %r13
	pushq	%r12
	.seh_pushreg %r12
	pushq	%rsi
	.seh_pushreg %rsi
	pushq	%rdi
	.seh_pushreg %rdi
	pushq	%rbx
	.seh_pushreg %rbx
	subq	$96, %rsp
	.seh_stackalloc 96
	leaq	96(%rsp), %rbp
	.seh_setframe %rbp, 96
	.seh_endprologue
.Ltmp223:
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- undef
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:first <- $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- $r8
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- undef
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- undef
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_inline_site_id 16 within 15 inlined_at 1 177 0
	.cv_loc	16 1 173 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:173:0
	movl	%edx, %r10d
	movq	%r8, -96(%rbp)                  # 8-byte Spill
.Ltmp224:
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	cmpq	%r10, %r8
	jle	.LBB3_23
.Ltmp225:
# %bb.1:
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:first <- $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_loc	15 1 177 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:177:0
	movq	(%rcx), %rax
.Ltmp226:
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	movq	8(%rcx), %r9
.Ltmp227:
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	movq	16(%rcx), %rcx
.Ltmp228:
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: i <- $edx
	movq	%rcx, -72(%rbp)                 # 8-byte Spill
.Ltmp229:
	.cv_loc	16 1 173 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:173:0
	leal	1(%rdx), %edi
	jmp	.LBB3_2
.Ltmp230:
	.p2align	4
.LBB3_22:                               #   in Loop: Header=BB3_2 Depth=1
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- $edx
	.cv_loc	16 1 173 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:173:0
	addl	$1, %edx
.Ltmp231:
	#DEBUG_VALUE: i <- $edx
	.cv_loc	16 1 173 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:173:0
	addl	$1, %edi
	movq	%rdx, %r10
	cmpq	%rdx, -96(%rbp)                 # 8-byte Folded Reload
	jle	.LBB3_23
.Ltmp232:
.LBB3_2:                                # =>This Loop Header: Depth=1
                                        #     Child Loop BB3_5 Depth 2
                                        #     Child Loop BB3_11 Depth 2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- $edx
	.cv_inline_site_id 17 within 16 inlined_at 1 174 0
	.cv_loc	17 1 131 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:131:0
	movl	%edx, %r13d
	movq	%r13, %r12
	movl	$3435973837, %ecx               # imm = 0xCCCCCCCD
	imulq	%rcx, %r12
	shrq	$34, %r12
	leaq	(%r12,%r12,4), %rcx
	movq	%r13, %r11
	subq	%rcx, %r11
	cmpq	$1, %r11
	adcq	$0, %r11
	movq	%r11, -16(%rbp)                 # 8-byte Spill
	leal	(%r12,%r12,4), %r8d
	movl	%edx, %ebx
	subl	%r8d, %ebx
.Ltmp233:
	#DEBUG_VALUE: unpool:column <- $ebx
	cmpl	$1, %ebx
	movl	%ebx, %r14d
	adcl	$0, %r14d
	leaq	(%r10,%r10,2), %rsi
.Ltmp234:
	#DEBUG_VALUE: unpool:sums <- undef
	#DEBUG_VALUE: i <- $r13d
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:down <- undef
	#DEBUG_VALUE: unpool:across <- undef
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:i <- $r10
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:row <- undef
	#DEBUG_VALUE: c <- 0
	movq	-72(%rbp), %rcx                 # 8-byte Reload
.Ltmp235:
	.cv_loc	17 1 134 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:134:0
	movl	$0, 8(%rcx,%rsi,4)
	movq	$0, (%rcx,%rsi,4)
.Ltmp236:
	#DEBUG_VALUE: c <- undef
	.cv_loc	17 1 132 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:132:0
	imulq	$613566757, %r12, %rcx          # imm = 0x24924925
	shrq	$32, %rcx
	leal	(,%rcx,8), %r10d
.Ltmp237:
	subl	%r10d, %ecx
	leal	(%r12,%rcx), %r10d
.Ltmp238:
	#DEBUG_VALUE: unpool:line <- $r10d
	#DEBUG_VALUE: first_reader:pixel <- $r10d
	#DEBUG_VALUE: divide_up:a <- [DW_OP_constu 1, DW_OP_minus, DW_OP_LLVM_convert 32 5, DW_OP_LLVM_convert 64 5, DW_OP_stack_value] $r10d
	#DEBUG_VALUE: first_reader:axis <- undef
	#DEBUG_VALUE: divide_up:b <- 4
	.cv_inline_site_id 18 within 17 inlined_at 1 135 0
	.cv_inline_site_id 19 within 18 inlined_at 1 80 0
	.cv_loc	19 1 57 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:57:0
	leal	(%r12,%rcx), %r11d
	addl	$2, %r11d
	shrl	$2, %r11d
.Ltmp239:
	#DEBUG_VALUE: y <- $r11d
	movl	%r10d, %ecx
	shrl	$2, %ecx
.Ltmp240:
	.cv_loc	17 1 135 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:135:0
	cmpl	%ecx, %r11d
	ja	.LBB3_22
.Ltmp241:
# %bb.3:                                #   in Loop: Header=BB3_2 Depth=1
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- $r13d
	#DEBUG_VALUE: unpool:column <- $ebx
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- $r10d
	#DEBUG_VALUE: y <- $r11d
	.cv_loc	17 1 131 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:131:0
	movl	%ecx, -24(%rbp)                 # 4-byte Spill
	movq	-16(%rbp), %rcx                 # 8-byte Reload
	leaq	-2(%rcx), %r11
	movl	%edi, %ecx
	movq	%r13, %rdi
	movl	$3558687189, %r15d              # imm = 0xD41D41D5
	imulq	%r15, %rdi
	shrq	$32, %rdi
	movl	%edx, %r15d
	subl	%edi, %r15d
	shrl	%r15d
	addl	%edi, %r15d
	movl	%r10d, -20(%rbp)                # 4-byte Spill
.Ltmp242:
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	movl	%r15d, %r10d
	shrl	$5, %r10d
	andl	$-32, %r15d
	subq	%r10, %r15
	subq	%r10, %r15
	movl	%r8d, -8(%rbp)                  # 4-byte Spill
	leal	(,%r10,8), %r8d
	movq	%r10, -64(%rbp)                 # 8-byte Spill
                                        # kill: def $r10d killed $r10d killed $r10 def $r10
	movq	%r8, -80(%rbp)                  # 8-byte Spill
	subl	%r8d, %r10d
	addl	%r12d, %r10d
	addl	$2, %r10d
	movl	%r10d, %edi
	shrl	$2, %edi
	leaq	(%rdi,%rdi,4), %rdi
	leaq	(%rdi,%rdi,2), %rdi
	addq	%r15, %rdi
	movq	%rdi, -56(%rbp)                 # 8-byte Spill
	movl	%ecx, -28(%rbp)                 # 4-byte Spill
                                        # kill: def $ecx killed $ecx def $rcx
	subl	-8(%rbp), %ecx                  # 4-byte Folded Reload
	movq	%rcx, -48(%rbp)                 # 8-byte Spill
	movl	$3558687189, %ecx               # imm = 0xD41D41D5
	imulq	%rcx, %r13
.Ltmp243:
	#DEBUG_VALUE: i <- $edx
	shrq	$32, %r13
	movq	%rdx, -88(%rbp)                 # 8-byte Spill
.Ltmp244:
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	movl	%edx, %edi
	subl	%r13d, %edi
	shrl	%edi
	addl	%r13d, %edi
	shrl	$5, %edi
.Ltmp245:
	#DEBUG_VALUE: unpool:row <- [DW_OP_LLVM_convert 32 7, DW_OP_LLVM_convert 64 7, DW_OP_stack_value] $edi
	leal	(,%rdi,8), %r8d
	subl	%r8d, %edi
.Ltmp246:
	movq	%r10, %r8
	movq	-16(%rbp), %rcx                 # 8-byte Reload
	leaq	(%rcx,%rcx,2), %rcx
	movq	%rcx, -40(%rbp)                 # 8-byte Spill
	andl	$-4, %r8d
	movq	-72(%rbp), %rcx                 # 8-byte Reload
	leaq	(%rcx,%rsi,4), %r15
.Ltmp247:
	#DEBUG_VALUE: unpool:sums <- $r15
	leal	(%r12,%rdi), %ecx
	addl	$2, %ecx
	shrl	$2, %ecx
	movq	%rcx, -8(%rbp)                  # 8-byte Spill
	addl	$1, %ebx
.Ltmp248:
	addl	$-1, %r14d
	cmpl	$4, %ebx
	movl	$4, %ecx
	cmovael	%ecx, %ebx
.Ltmp249:
	.cv_loc	17 1 135 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:135:0
	movl	-20(%rbp), %r13d                # 4-byte Reload
	xorps	%xmm0, %xmm0
.Ltmp250:
	#DEBUG_VALUE: y <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: first_reader:axis <- undef
	#DEBUG_VALUE: divide_up:b <- 1
	#DEBUG_VALUE: x <- $r14d
	xorps	%xmm1, %xmm1
	xorps	%xmm2, %xmm2
	cmpl	%ebx, %r14d
	movl	%r14d, %edx
.Ltmp251:
	.cv_loc	17 1 136 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:136:0
	jbe	.LBB3_4
.Ltmp252:
.LBB3_8:                                #   in Loop: Header=BB3_2 Depth=1
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- undef
	.cv_loc	17 1 135 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:135:0
	movq	-8(%rbp), %rcx                  # 8-byte Reload
	cmpl	-24(%rbp), %ecx                 # 4-byte Folded Reload
	movl	%edx, %ecx
	movq	-88(%rbp), %rdx                 # 8-byte Reload
	movl	-28(%rbp), %edi                 # 4-byte Reload
	jae	.LBB3_22
.Ltmp253:
# %bb.9:                                #   in Loop: Header=BB3_2 Depth=1
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	cmpl	%ebx, %ecx
	ja	.LBB3_22
.Ltmp254:
# %bb.10:                               #   in Loop: Header=BB3_2 Depth=1
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	movq	-56(%rbp), %rcx                 # 8-byte Reload
	movq	-40(%rbp), %r10                 # 8-byte Reload
	addq	%r10, %rcx
	addq	$14, %rcx
	leaq	(%r12,%r12,2), %r10
	addq	-48(%rbp), %r10                 # 8-byte Folded Reload
	subq	-16(%rbp), %r10                 # 8-byte Folded Reload
	leaq	(%r8,%r8,2), %rsi
	subq	%rsi, %r10
	movq	-64(%rbp), %r8                  # 8-byte Reload
	leaq	(%r8,%r8,4), %rsi
	leaq	(%r8,%rsi,4), %rsi
	subq	%rsi, %r10
	addq	$-11, %r10
	movq	-8(%rbp), %r8                   # 8-byte Reload
	addq	$1, %r8
.Ltmp255:
	#DEBUG_VALUE: y <- $r8
	shlq	$2, %r8
.Ltmp256:
	subq	%r8, %r13
	jmp	.LBB3_11
.Ltmp257:
	.p2align	4
.LBB3_20:                               #   in Loop: Header=BB3_11 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $r13
	#DEBUG_VALUE: c <- 2
	.cv_loc	17 1 146 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:146:0
	addss	%xmm3, %xmm0
	movss	%xmm0, 8(%r15)
.Ltmp258:
	#DEBUG_VALUE: c <- 3
.LBB3_21:                               #   in Loop: Header=BB3_11 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: x <- undef
	.cv_loc	17 1 136 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:136:0
	addq	$1, %r11
	addq	$3, %rcx
	addq	$-1, %r10
	cmpq	%rbx, %r11
	jae	.LBB3_22
.Ltmp259:
.LBB3_11:                               #   Parent Loop BB3_2 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	.cv_loc	17 1 138 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:138:0
	testq	%r13, %r13
.Ltmp260:
	#DEBUG_VALUE: x <- undef
	#DEBUG_VALUE: tap_of:axis <- undef
	#DEBUG_VALUE: tap_down <- $r13
	#DEBUG_VALUE: tap_of:axis <- undef
	#DEBUG_VALUE: tap_of:result <- undef
	#DEBUG_VALUE: tap_of:offset <- undef
	#DEBUG_VALUE: tap_across <- undef
	js	.LBB3_21
.Ltmp261:
# %bb.12:                               #   in Loop: Header=BB3_11 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $r13
	#DEBUG_VALUE: tap_of:offset <- undef
	#DEBUG_VALUE: tap_across <- undef
	#DEBUG_VALUE: at <- undef
	#DEBUG_VALUE: tap <- undef
	#DEBUG_VALUE: area <- undef
	#DEBUG_VALUE: c <- 0
	#DEBUG_VALUE: share <- undef
	.cv_loc	17 1 146 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:146:0
	movzbl	-2(%r9,%rcx), %esi
	xorps	%xmm3, %xmm3
	cmpq	%rsi, %r10
	je	.LBB3_13
.Ltmp262:
# %bb.14:                               #   in Loop: Header=BB3_11 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $r13
	#DEBUG_VALUE: c <- 0
	xorps	%xmm4, %xmm4
	jmp	.LBB3_15
.Ltmp263:
	.p2align	4
.LBB3_13:                               #   in Loop: Header=BB3_11 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $r13
	#DEBUG_VALUE: c <- 0
	movss	-8(%rax,%rcx,4), %xmm4          # xmm4 = mem[0],zero,zero,zero
.Ltmp264:
	#DEBUG_VALUE: share <- $xmm4
.LBB3_15:                               #   in Loop: Header=BB3_11 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $r13
	#DEBUG_VALUE: c <- 0
	addss	%xmm4, %xmm2
	movss	%xmm2, (%r15)
.Ltmp265:
	#DEBUG_VALUE: c <- 1
	#DEBUG_VALUE: share <- undef
	movzbl	-1(%r9,%rcx), %esi
	cmpq	%rsi, %r10
	je	.LBB3_16
.Ltmp266:
# %bb.17:                               #   in Loop: Header=BB3_11 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $r13
	#DEBUG_VALUE: c <- 1
	xorps	%xmm4, %xmm4
	jmp	.LBB3_18
.Ltmp267:
	.p2align	4
.LBB3_16:                               #   in Loop: Header=BB3_11 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $r13
	#DEBUG_VALUE: c <- 1
	movss	-4(%rax,%rcx,4), %xmm4          # xmm4 = mem[0],zero,zero,zero
.Ltmp268:
	#DEBUG_VALUE: share <- $xmm4
.LBB3_18:                               #   in Loop: Header=BB3_11 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $r13
	#DEBUG_VALUE: c <- 1
	addss	%xmm4, %xmm1
	movss	%xmm1, 4(%r15)
.Ltmp269:
	#DEBUG_VALUE: c <- 2
	#DEBUG_VALUE: share <- undef
	movzbl	(%r9,%rcx), %esi
	cmpq	%rsi, %r10
	jne	.LBB3_20
.Ltmp270:
# %bb.19:                               #   in Loop: Header=BB3_11 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $r13
	#DEBUG_VALUE: c <- 2
	movss	(%rax,%rcx,4), %xmm3            # xmm3 = mem[0],zero,zero,zero
.Ltmp271:
	#DEBUG_VALUE: share <- $xmm3
	jmp	.LBB3_20
.Ltmp272:
	.p2align	4
.LBB3_4:                                #   in Loop: Header=BB3_2 Depth=1
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: x <- $r14d
	movq	-56(%rbp), %rcx                 # 8-byte Reload
	movq	-40(%rbp), %r10                 # 8-byte Reload
	addq	%rcx, %r10
	addq	$-1, %r10
	movq	%r12, %rsi
	subq	%r8, %rsi
	movq	-64(%rbp), %rdi                 # 8-byte Reload
	subq	-80(%rbp), %rdi                 # 8-byte Folded Reload
	addq	%rsi, %rdi
	leaq	(%rdi,%rdi,2), %rsi
	addq	-48(%rbp), %rsi                 # 8-byte Folded Reload
	subq	-16(%rbp), %rsi                 # 8-byte Folded Reload
	addq	$1, %rsi
	movq	-8(%rbp), %rcx                  # 8-byte Reload
	leal	(,%rcx,4), %r14d
.Ltmp273:
	#DEBUG_VALUE: x <- $edx
	movq	%r13, %rdi
	subq	%r14, %rdi
	movq	%r11, %r14
	jmp	.LBB3_5
.Ltmp274:
	.p2align	4
.LBB3_30:                               #   in Loop: Header=BB3_5 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $rdi
	#DEBUG_VALUE: c <- 2
	addss	%xmm3, %xmm0
	movss	%xmm0, 8(%r15)
.Ltmp275:
	#DEBUG_VALUE: c <- 3
.LBB3_31:                               #   in Loop: Header=BB3_5 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: x <- undef
	.cv_loc	17 1 136 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:136:0
	addq	$1, %r14
	addq	$3, %r10
	addq	$-1, %rsi
	cmpq	%rbx, %r14
	jae	.LBB3_8
.Ltmp276:
.LBB3_5:                                #   Parent Loop BB3_2 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	testq	%rdi, %rdi
.Ltmp277:
	#DEBUG_VALUE: x <- undef
	#DEBUG_VALUE: tap_of:axis <- undef
	#DEBUG_VALUE: tap_down <- $rdi
	#DEBUG_VALUE: tap_of:axis <- undef
	#DEBUG_VALUE: tap_of:result <- undef
	#DEBUG_VALUE: tap_of:offset <- undef
	#DEBUG_VALUE: tap_across <- undef
	js	.LBB3_31
.Ltmp278:
# %bb.6:                                #   in Loop: Header=BB3_5 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $rdi
	#DEBUG_VALUE: tap_of:offset <- undef
	#DEBUG_VALUE: tap_across <- undef
	#DEBUG_VALUE: at <- undef
	#DEBUG_VALUE: tap <- undef
	#DEBUG_VALUE: area <- undef
	#DEBUG_VALUE: c <- 0
	#DEBUG_VALUE: share <- undef
	.cv_loc	17 1 146 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:146:0
	movzbl	-2(%r9,%r10), %ecx
	xorps	%xmm3, %xmm3
	cmpq	%rcx, %rsi
	je	.LBB3_7
.Ltmp279:
# %bb.24:                               #   in Loop: Header=BB3_5 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $rdi
	#DEBUG_VALUE: c <- 0
	xorps	%xmm4, %xmm4
	jmp	.LBB3_25
.Ltmp280:
	.p2align	4
.LBB3_7:                                #   in Loop: Header=BB3_5 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $rdi
	#DEBUG_VALUE: c <- 0
	movss	-8(%rax,%r10,4), %xmm4          # xmm4 = mem[0],zero,zero,zero
.Ltmp281:
	#DEBUG_VALUE: share <- $xmm4
.LBB3_25:                               #   in Loop: Header=BB3_5 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $rdi
	#DEBUG_VALUE: c <- 0
	addss	%xmm4, %xmm2
	movss	%xmm2, (%r15)
.Ltmp282:
	#DEBUG_VALUE: c <- 1
	#DEBUG_VALUE: share <- undef
	movzbl	-1(%r9,%r10), %ecx
	cmpq	%rcx, %rsi
	je	.LBB3_26
.Ltmp283:
# %bb.27:                               #   in Loop: Header=BB3_5 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $rdi
	#DEBUG_VALUE: c <- 1
	xorps	%xmm4, %xmm4
	jmp	.LBB3_28
.Ltmp284:
	.p2align	4
.LBB3_26:                               #   in Loop: Header=BB3_5 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $rdi
	#DEBUG_VALUE: c <- 1
	movss	-4(%rax,%r10,4), %xmm4          # xmm4 = mem[0],zero,zero,zero
.Ltmp285:
	#DEBUG_VALUE: share <- $xmm4
.LBB3_28:                               #   in Loop: Header=BB3_5 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $rdi
	#DEBUG_VALUE: c <- 1
	addss	%xmm4, %xmm1
	movss	%xmm1, 4(%r15)
.Ltmp286:
	#DEBUG_VALUE: c <- 2
	#DEBUG_VALUE: share <- undef
	movzbl	(%r9,%r10), %ecx
	cmpq	%rcx, %rsi
	jne	.LBB3_30
.Ltmp287:
# %bb.29:                               #   in Loop: Header=BB3_5 Depth=2
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:out0 <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:last <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in0 <- $rax
	#DEBUG_VALUE: unpool_ff6c8e777942f571_items:in1 <- $r9
	#DEBUG_VALUE: i <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r15
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- $rax
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 72, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- $r9
	#DEBUG_VALUE: unpool:line <- [DW_OP_constu 20, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: y <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: tap_down <- $rdi
	#DEBUG_VALUE: c <- 2
	movss	(%rax,%r10,4), %xmm3            # xmm3 = mem[0],zero,zero,zero
.Ltmp288:
	#DEBUG_VALUE: share <- $xmm3
	jmp	.LBB3_30
.Ltmp289:
.LBB3_23:
	#DEBUG_VALUE: unpool_ff6c8e777942f571:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_ff6c8e777942f571:last <- [DW_OP_constu 96, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_ff6c8e777942f571:thread <- [DW_OP_LLVM_entry_value 1] $r9
	.cv_loc	15 1 177 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:177:0
	.seh_startepilogue
	addq	$96, %rsp
	popq	%rbx
	popq	%rdi
	popq	%rsi
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	popq	%rbp
	.seh_endepilogue
	retq
.Ltmp290:
.Lfunc_end3:
	.seh_endproc
                                        # -- End function
	.def	pool_5fd817a28130ef45;
	.scl	2;
	.type	32;
	.endef
	.section	.rdata,"dr"
	.p2align	4, 0x0                          # -- Begin function pool_5fd817a28130ef45
.LCPI4_0:
	.long	0xff800000                      # float -Inf
	.long	0xff800000                      # float -Inf
	.zero	4
	.zero	4
	.text
	.globl	pool_5fd817a28130ef45
	.p2align	4
pool_5fd817a28130ef45:                  # @pool_5fd817a28130ef45
.Lfunc_begin4:
	.cv_func_id 20
	.cv_loc	20 1 184 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:184:0
.seh_proc pool_5fd817a28130ef45
# %bb.0:
	#DEBUG_VALUE: pool_5fd817a28130ef45:arguments <- $rcx
	#DEBUG_VALUE: pool_5fd817a28130ef45:first <- $rdx
	#DEBUG_VALUE: pool_5fd817a28130ef45:last <- $r8
	#DEBUG_VALUE: pool_5fd817a28130ef45:thread <- $r9
	pushq	%rbp
	.seh_pushreg %rbp
.Ltmp291:
	pushq	%r14
	.seh_pushreg %r14
	pushq	%rsi
	.seh_pushreg %rsi
	pushq	%rdi
	.seh_pushreg %rdi
	pushq	%rbx
	.seh_pushreg %rbx
	subq	$32, %rsp
	.seh_stackalloc 32
	leaq	32(%rsp), %rbp
	.seh_setframe %rbp, 32
	movaps	%xmm7, -16(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm7, 16
	movaps	%xmm6, -32(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm6, 0
	.seh_endprologue
.Ltmp292:
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:out1 <- undef
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:first <- $rdx
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:last <- $r8
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:in0 <- undef
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:out0 <- undef
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_inline_site_id 21 within 20 inlined_at 1 184 0
	.cv_loc	21 1 180 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:180:0
	movl	%edx, %r9d
.Ltmp293:
	#DEBUG_VALUE: pool_5fd817a28130ef45:thread <- [DW_OP_LLVM_entry_value 1] $r9
	cmpq	%r9, %r8
	jle	.LBB4_7
.Ltmp294:
# %bb.1:
	#DEBUG_VALUE: pool_5fd817a28130ef45:arguments <- $rcx
	#DEBUG_VALUE: pool_5fd817a28130ef45:first <- $rdx
	#DEBUG_VALUE: pool_5fd817a28130ef45:last <- $r8
	#DEBUG_VALUE: pool_5fd817a28130ef45:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_loc	20 1 184 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:184:0
	movq	(%rcx), %rax
	movq	8(%rcx), %r10
	movq	16(%rcx), %rcx
.Ltmp295:
	#DEBUG_VALUE: pool_5fd817a28130ef45:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: i <- $edx
	movaps	.LCPI4_0(%rip), %xmm0           # xmm0 = [-Inf,-Inf,u,u]
	xorps	%xmm1, %xmm1
	jmp	.LBB4_2
.Ltmp296:
	.p2align	4
.LBB4_6:                                #   in Loop: Header=BB4_2 Depth=1
	#DEBUG_VALUE: pool_5fd817a28130ef45:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_5fd817a28130ef45:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_5fd817a28130ef45:last <- $r8
	#DEBUG_VALUE: pool_5fd817a28130ef45:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:out1 <- $rcx
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:last <- $r8
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:in0 <- $rax
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:out0 <- $r10
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: start <- undef
	.cv_loc	21 1 180 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:180:0
	addl	$1, %edx
.Ltmp297:
	#DEBUG_VALUE: i <- $edx
	movq	%rdx, %r9
.Ltmp298:
	.cv_loc	21 1 180 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:180:0
	cmpq	%rdx, %r8
	jle	.LBB4_7
.Ltmp299:
.LBB4_2:                                # =>This Loop Header: Depth=1
                                        #     Child Loop BB4_3 Depth 2
	#DEBUG_VALUE: pool_5fd817a28130ef45:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_5fd817a28130ef45:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_5fd817a28130ef45:last <- $r8
	#DEBUG_VALUE: pool_5fd817a28130ef45:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:out1 <- $rcx
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:last <- $r8
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:in0 <- $rax
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:out0 <- $r10
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: start <- undef
	#DEBUG_VALUE: count <- 2
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] 0
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] -INF
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] -INF
	movq	%r9, %r11
	shlq	$4, %r11
	addq	%r9, %r11
	xorl	%esi, %esi
	xorl	%edi, %edi
	movaps	%xmm0, %xmm3
	xorps	%xmm2, %xmm2
.Ltmp300:
	.p2align	4
.LBB4_3:                                #   Parent Loop BB4_2 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	#DEBUG_VALUE: pool_5fd817a28130ef45:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_5fd817a28130ef45:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_5fd817a28130ef45:last <- $r8
	#DEBUG_VALUE: pool_5fd817a28130ef45:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:out1 <- $rcx
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:last <- $r8
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:in0 <- $rax
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:out0 <- $r10
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: count <- 2
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: tap <- $edi
	#DEBUG_VALUE: line <- [DW_OP_constu 4, DW_OP_shr, DW_OP_stack_value] $edi
	#DEBUG_VALUE: column <- [DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $edi
	.cv_inline_site_id 22 within 21 inlined_at 1 181 0
	.cv_loc	22 1 108 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:108:0
	movl	%edi, %ebx
	shrl	$4, %ebx
.Ltmp301:
	#DEBUG_VALUE: line <- $ebx
	.cv_loc	22 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	addq	%r11, %rbx
.Ltmp302:
	movl	%esi, %r14d
	andl	$30, %r14d
	shlq	$7, %rbx
	addq	%rax, %rbx
.Ltmp303:
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: c <- 1
	#DEBUG_VALUE: seen <- undef
	.cv_loc	22 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movsd	(%rbx,%r14,4), %xmm4            # xmm4 = mem[0],zero
	.cv_loc	22 1 114 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:114:0
	movaps	%xmm3, %xmm5
	cmpltps	%xmm4, %xmm5
	movaps	%xmm4, %xmm6
	cmpunordps	%xmm1, %xmm6
	orps	%xmm5, %xmm6
	.cv_loc	22 1 115 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:115:0
	movd	%edi, %xmm5
	movaps	%xmm6, %xmm7
	andnps	%xmm2, %xmm7
	pshufd	$0, %xmm5, %xmm2                # xmm2 = xmm5[0,0,0,0]
	pand	%xmm6, %xmm2
	por	%xmm7, %xmm2
	andps	%xmm6, %xmm4
	andnps	%xmm3, %xmm6
	movaps	%xmm6, %xmm3
	orps	%xmm4, %xmm3
.Ltmp304:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: c <- 2
	.cv_loc	22 1 107 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:107:0
	addl	$1, %edi
.Ltmp305:
	#DEBUG_VALUE: tap <- $edi
	.cv_loc	22 1 107 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:107:0
	addl	$2, %esi
	cmpl	$272, %edi                      # imm = 0x110
	jne	.LBB4_3
.Ltmp306:
# %bb.4:                                #   in Loop: Header=BB4_2 Depth=1
	#DEBUG_VALUE: pool_5fd817a28130ef45:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_5fd817a28130ef45:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_5fd817a28130ef45:last <- $r8
	#DEBUG_VALUE: pool_5fd817a28130ef45:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:out1 <- $rcx
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:last <- $r8
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:in0 <- $rax
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:out0 <- $r10
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: count <- 2
	.cv_loc	22 1 121 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:121:0
	movlps	%xmm3, (%r10,%r9,8)
.Ltmp307:
	#DEBUG_VALUE: c <- undef
	#DEBUG_VALUE: c <- 0
	testq	%rcx, %rcx
.Ltmp308:
	.cv_loc	22 1 122 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:122:0
	je	.LBB4_6
.Ltmp309:
# %bb.5:                                #   in Loop: Header=BB4_2 Depth=1
	#DEBUG_VALUE: pool_5fd817a28130ef45:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_5fd817a28130ef45:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_5fd817a28130ef45:last <- $r8
	#DEBUG_VALUE: pool_5fd817a28130ef45:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:out1 <- $rcx
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:last <- $r8
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:in0 <- $rax
	#DEBUG_VALUE: pool_5fd817a28130ef45_items:out0 <- $r10
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: count <- 2
	#DEBUG_VALUE: c <- 0
	.cv_loc	22 1 123 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:123:0
	movq	%xmm2, (%rcx,%r9,8)
.Ltmp310:
	#DEBUG_VALUE: c <- undef
	jmp	.LBB4_6
.Ltmp311:
.LBB4_7:
	#DEBUG_VALUE: pool_5fd817a28130ef45:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_5fd817a28130ef45:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_5fd817a28130ef45:last <- $r8
	#DEBUG_VALUE: pool_5fd817a28130ef45:thread <- [DW_OP_LLVM_entry_value 1] $r9
	.cv_loc	20 1 184 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:184:0
	movaps	-32(%rbp), %xmm6                # 16-byte Reload
	movaps	-16(%rbp), %xmm7                # 16-byte Reload
	.seh_startepilogue
	addq	$32, %rsp
	popq	%rbx
	popq	%rdi
	popq	%rsi
	popq	%r14
	popq	%rbp
	.seh_endepilogue
	retq
.Ltmp312:
.Lfunc_end4:
	.seh_endproc
                                        # -- End function
	.def	unpool_72f6215391c46f5a;
	.scl	2;
	.type	32;
	.endef
	.globl	unpool_72f6215391c46f5a         # -- Begin function unpool_72f6215391c46f5a
	.p2align	4
unpool_72f6215391c46f5a:                # @unpool_72f6215391c46f5a
.Lfunc_begin5:
	.cv_func_id 23
	.cv_loc	23 1 191 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:191:0
.seh_proc unpool_72f6215391c46f5a
# %bb.0:
	#DEBUG_VALUE: unpool_72f6215391c46f5a:arguments <- $rcx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:first <- $rdx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a:thread <- $r9
	pushq	%rbp
	.seh_pushreg %rbp
.Ltmp313:
	pushq	%rsi
	.seh_pushreg %rsi
	pushq	%rdi
	.seh_pushreg %rdi
	pushq	%rbx
	.seh_pushreg %rbx
	movq	%rsp, %rbp
	.seh_setframe %rbp, 0
	.seh_endprologue
.Ltmp314:
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:out0 <- undef
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:first <- $rdx
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:in0 <- undef
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:in1 <- undef
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_inline_site_id 24 within 23 inlined_at 1 191 0
	.cv_loc	24 1 187 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:187:0
	movl	%edx, %eax
	cmpq	%rax, %r8
	jle	.LBB5_8
.Ltmp315:
# %bb.1:
	#DEBUG_VALUE: unpool_72f6215391c46f5a:arguments <- $rcx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:first <- $rdx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a:thread <- $r9
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_loc	23 1 191 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:191:0
	movq	(%rcx), %r9
.Ltmp316:
	#DEBUG_VALUE: unpool_72f6215391c46f5a:thread <- [DW_OP_LLVM_entry_value 1] $r9
	movq	8(%rcx), %r10
	movq	16(%rcx), %rcx
.Ltmp317:
	#DEBUG_VALUE: unpool_72f6215391c46f5a:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: i <- $edx
	movl	$4042322161, %r11d              # imm = 0xF0F0F0F1
	jmp	.LBB5_2
.Ltmp318:
	.p2align	4
.LBB5_7:                                #   in Loop: Header=BB5_2 Depth=1
	#DEBUG_VALUE: unpool_72f6215391c46f5a:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:out0 <- $rcx
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:in0 <- $r9
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:in1 <- $r10
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 2
	#DEBUG_VALUE: unpool:i <- $rax
	#DEBUG_VALUE: unpool:gradient <- $r9
	#DEBUG_VALUE: unpool:out <- $rcx
	#DEBUG_VALUE: unpool:indices <- $r10
	#DEBUG_VALUE: unpool:column <- [DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $edx
	#DEBUG_VALUE: tap_across <- [DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $edx
	#DEBUG_VALUE: c <- 0
	.cv_inline_site_id 25 within 24 inlined_at 1 188 0
	.cv_loc	25 1 145 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:145:0
	movss	%xmm0, 4(%rcx,%rax,8)
.Ltmp319:
	#DEBUG_VALUE: c <- 2
	.cv_loc	24 1 187 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:187:0
	addl	$1, %edx
.Ltmp320:
	#DEBUG_VALUE: i <- $edx
	movq	%rdx, %rax
.Ltmp321:
	.cv_loc	24 1 187 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:187:0
	cmpq	%rdx, %r8
	jbe	.LBB5_8
.Ltmp322:
.LBB5_2:                                # =>This Inner Loop Header: Depth=1
	#DEBUG_VALUE: unpool_72f6215391c46f5a:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:out0 <- $rcx
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:in0 <- $r9
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:in1 <- $r10
	#DEBUG_VALUE: i <- $edx
	.cv_loc	25 1 131 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:131:0
	movl	%edx, %esi
	imulq	%r11, %rsi
	shrq	$40, %rsi
	#DEBUG_VALUE: c <- undef
.Ltmp323:
	#DEBUG_VALUE: unpool:row <- [DW_OP_LLVM_convert 32 7, DW_OP_LLVM_convert 64 7, DW_OP_stack_value] $esi
	imull	$-272, %esi, %edi               # imm = 0xFEF0
.Ltmp324:
	#DEBUG_VALUE: unpool:sums <- undef
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:down <- undef
	#DEBUG_VALUE: unpool:across <- undef
	#DEBUG_VALUE: unpool:channels <- 2
	#DEBUG_VALUE: unpool:i <- $rax
	#DEBUG_VALUE: unpool:gradient <- $r9
	#DEBUG_VALUE: unpool:out <- $rcx
	#DEBUG_VALUE: unpool:indices <- $r10
	#DEBUG_VALUE: unpool:line <- undef
	#DEBUG_VALUE: unpool:column <- [DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $edx
	#DEBUG_VALUE: c <- 0
	.cv_loc	25 1 134 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:134:0
	movq	$0, (%rcx,%rax,8)
.Ltmp325:
	#DEBUG_VALUE: y <- undef
	#DEBUG_VALUE: x <- undef
	#DEBUG_VALUE: tap_across <- [DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $edx
	#DEBUG_VALUE: tap_down <- undef
	#DEBUG_VALUE: at <- undef
	#DEBUG_VALUE: tap <- undef
	#DEBUG_VALUE: area <- undef
	#DEBUG_VALUE: c <- 0
	.cv_loc	25 1 142 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:142:0
	addl	%edx, %edi
.Ltmp326:
	#DEBUG_VALUE: c <- 1
	.cv_loc	25 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	leal	(,%rsi,8), %ebx
.Ltmp327:
	#DEBUG_VALUE: c <- 0
	#DEBUG_VALUE: share <- undef
	xorps	%xmm0, %xmm0
.Ltmp328:
	.cv_loc	25 1 145 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:145:0
	cmpl	(%r10,%rbx), %edi
	je	.LBB5_3
.Ltmp329:
# %bb.4:                                #   in Loop: Header=BB5_2 Depth=1
	#DEBUG_VALUE: unpool_72f6215391c46f5a:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:out0 <- $rcx
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:in0 <- $r9
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:in1 <- $r10
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: c <- 0
	#DEBUG_VALUE: unpool:row <- [DW_OP_LLVM_convert 32 7, DW_OP_LLVM_convert 64 7, DW_OP_stack_value] $esi
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 2
	#DEBUG_VALUE: unpool:i <- $rax
	#DEBUG_VALUE: unpool:gradient <- $r9
	#DEBUG_VALUE: unpool:out <- $rcx
	#DEBUG_VALUE: unpool:indices <- $r10
	#DEBUG_VALUE: unpool:column <- [DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $edx
	#DEBUG_VALUE: tap_across <- [DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $edx
	#DEBUG_VALUE: c <- 0
	xorps	%xmm1, %xmm1
	jmp	.LBB5_5
.Ltmp330:
	.p2align	4
.LBB5_3:                                #   in Loop: Header=BB5_2 Depth=1
	#DEBUG_VALUE: unpool_72f6215391c46f5a:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:out0 <- $rcx
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:in0 <- $r9
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:in1 <- $r10
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: unpool:row <- [DW_OP_LLVM_convert 32 7, DW_OP_LLVM_convert 64 7, DW_OP_stack_value] $esi
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 2
	#DEBUG_VALUE: unpool:i <- $rax
	#DEBUG_VALUE: unpool:gradient <- $r9
	#DEBUG_VALUE: unpool:out <- $rcx
	#DEBUG_VALUE: unpool:indices <- $r10
	#DEBUG_VALUE: unpool:column <- [DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $edx
	#DEBUG_VALUE: tap_across <- [DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $edx
	#DEBUG_VALUE: c <- 0
	movss	(%r9,%rbx), %xmm1               # xmm1 = mem[0],zero,zero,zero
	addss	%xmm0, %xmm1
.Ltmp331:
.LBB5_5:                                #   in Loop: Header=BB5_2 Depth=1
	#DEBUG_VALUE: unpool_72f6215391c46f5a:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:out0 <- $rcx
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:in0 <- $r9
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:in1 <- $r10
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: unpool:row <- [DW_OP_LLVM_convert 32 7, DW_OP_LLVM_convert 64 7, DW_OP_stack_value] $esi
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 2
	#DEBUG_VALUE: unpool:i <- $rax
	#DEBUG_VALUE: unpool:gradient <- $r9
	#DEBUG_VALUE: unpool:out <- $rcx
	#DEBUG_VALUE: unpool:indices <- $r10
	#DEBUG_VALUE: unpool:column <- [DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $edx
	#DEBUG_VALUE: tap_across <- [DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $edx
	#DEBUG_VALUE: c <- 0
	movss	%xmm1, (%rcx,%rax,8)
.Ltmp332:
	.cv_loc	25 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	leal	4(,%rsi,8), %esi
.Ltmp333:
	#DEBUG_VALUE: share <- undef
	.cv_loc	25 1 145 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:145:0
	cmpl	(%r10,%rsi), %edi
	jne	.LBB5_7
.Ltmp334:
# %bb.6:                                #   in Loop: Header=BB5_2 Depth=1
	#DEBUG_VALUE: unpool_72f6215391c46f5a:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:out0 <- $rcx
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:in0 <- $r9
	#DEBUG_VALUE: unpool_72f6215391c46f5a_items:in1 <- $r10
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: unpool:is_max <- 1
	#DEBUG_VALUE: unpool:channels <- 2
	#DEBUG_VALUE: unpool:i <- $rax
	#DEBUG_VALUE: unpool:gradient <- $r9
	#DEBUG_VALUE: unpool:out <- $rcx
	#DEBUG_VALUE: unpool:indices <- $r10
	#DEBUG_VALUE: unpool:column <- [DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $edx
	#DEBUG_VALUE: tap_across <- [DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $edx
	#DEBUG_VALUE: c <- 0
	addss	(%r9,%rsi), %xmm0
	jmp	.LBB5_7
.Ltmp335:
.LBB5_8:
	#DEBUG_VALUE: unpool_72f6215391c46f5a:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_72f6215391c46f5a:last <- $r8
	#DEBUG_VALUE: unpool_72f6215391c46f5a:thread <- [DW_OP_LLVM_entry_value 1] $r9
	.cv_loc	23 1 191 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:191:0
	.seh_startepilogue
	popq	%rbx
	popq	%rdi
	popq	%rsi
	popq	%rbp
	.seh_endepilogue
	retq
.Ltmp336:
.Lfunc_end5:
	.seh_endproc
                                        # -- End function
	.def	pool_eae21ca13c9da049;
	.scl	2;
	.type	32;
	.endef
	.globl	pool_eae21ca13c9da049           # -- Begin function pool_eae21ca13c9da049
	.p2align	4
pool_eae21ca13c9da049:                  # @pool_eae21ca13c9da049
.Lfunc_begin6:
	.cv_func_id 26
	.cv_loc	26 1 198 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:198:0
.seh_proc pool_eae21ca13c9da049
# %bb.0:
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- $r8
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- $r9
	pushq	%rbp
	.seh_pushreg %rbp
.Ltmp337:
	pushq	%r15
	.seh_pushreg %r15
	pushq	%r14
	.seh_pushreg %r14
	pushq	%r13
	.seh_pushreg %r13
	pushq	%r12
	.seh_pushreg %r12
	pushq	%rsi
	.seh_pushreg %rsi
	pushq	%rdi
	.seh_pushreg %rdi
	pushq	%rbx
	.seh_pushreg %rbx
	subq	$24, %rsp
	.seh_stackalloc 24
	leaq	16(%rsp), %rbp
	.seh_setframe %rbp, 16
	.seh_endprologue
.Ltmp338:
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- undef
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:first <- $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- $r8
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- undef
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_inline_site_id 27 within 26 inlined_at 1 198 0
	.cv_loc	27 1 194 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:194:0
	movl	%edx, %r10d
	movq	%r8, -16(%rbp)                  # 8-byte Spill
.Ltmp339:
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	cmpq	%r10, %r8
	jle	.LBB6_17
.Ltmp340:
# %bb.1:
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:first <- $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_loc	26 1 198 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:198:0
	movq	(%rcx), %rax
.Ltmp341:
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	movq	8(%rcx), %rcx
.Ltmp342:
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: i <- $edx
	movq	%rcx, -8(%rbp)                  # 8-byte Spill
.Ltmp343:
	.cv_loc	27 1 194 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:194:0
	leal	(%rdx,%rdx), %r8d
	leal	1(,%rdx,2), %r11d
	xorps	%xmm0, %xmm0
	jmp	.LBB6_2
.Ltmp344:
	.p2align	4
.LBB6_16:                               #   in Loop: Header=BB6_2 Depth=1
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: pool:y <- $r14d
	#DEBUG_VALUE: tap <- 8
	.cv_inline_site_id 28 within 27 inlined_at 1 195 0
	.cv_loc	28 1 121 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:121:0
	movl	4(%rbp), %r8d                   # 4-byte Reload
.Ltmp345:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: tap <- 9
	movl	$10, %ecx
	subl	%ebx, %ecx
	cmpl	$3, %ecx
	movl	$3, %r9d
	cmovael	%r9d, %ecx
	leal	(%rcx,%rcx,2), %ecx
	xorps	%xmm3, %xmm3
	cvtsi2ss	%ecx, %xmm3
	shlq	$5, %r10
.Ltmp346:
	#DEBUG_VALUE: c <- 3
	shufps	$0, %xmm3, %xmm3                # xmm3 = xmm3[0,0,0,0]
	divps	%xmm3, %xmm1
	movq	-8(%rbp), %rcx                  # 8-byte Reload
	movups	%xmm1, (%rcx,%r10)
.Ltmp347:
	#DEBUG_VALUE: c <- 4
	#DEBUG_VALUE: c <- 7
	divps	%xmm3, %xmm2
	movups	%xmm2, 16(%rcx,%r10)
.Ltmp348:
	#DEBUG_VALUE: c <- 8
	#DEBUG_VALUE: start <- undef
	.cv_loc	27 1 194 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:194:0
	addl	$1, %edx
.Ltmp349:
	#DEBUG_VALUE: i <- $edx
	.cv_loc	27 1 194 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:194:0
	addl	$2, %r11d
	addl	$2, %r8d
	movq	%rdx, %r10
	cmpq	%rdx, -16(%rbp)                 # 8-byte Folded Reload
	jle	.LBB6_17
.Ltmp350:
.LBB6_2:                                # =>This Inner Loop Header: Depth=1
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	.cv_loc	28 1 100 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:100:0
	movl	%edx, %r14d
	imulq	$1374389535, %r14, %rsi         # imm = 0x51EB851F
	movl	$3435973837, %ecx               # imm = 0xCCCCCCCD
	imulq	%rcx, %r14
	shrq	$34, %r14
	leal	(%r14,%r14,4), %edi
	#DEBUG_VALUE: i <- $edx
.Ltmp351:
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:down <- undef
	#DEBUG_VALUE: pool:across <- undef
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: pool:x <- undef
	#DEBUG_VALUE: start <- undef
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] 0.000000e+00
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] 0.000000e+00
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] 0.000000e+00
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] 0.000000e+00
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] 0.000000e+00
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] 0.000000e+00
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] 0.000000e+00
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] 0.000000e+00
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] 0
	#DEBUG_VALUE: c <- undef
	leal	(%r14,%r14), %ecx
	leal	(%rcx,%rcx,4), %ecx
	movl	%r8d, 4(%rbp)                   # 4-byte Spill
	movl	%r8d, %r13d
	subl	%ecx, %r13d
	shrq	$35, %rsi
.Ltmp352:
	#DEBUG_VALUE: pool:row <- [DW_OP_LLVM_convert 32 7, DW_OP_LLVM_convert 64 7, DW_OP_stack_value] $esi
	.cv_loc	28 1 101 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:101:0
	imulq	$858993460, %r14, %rbx          # imm = 0x33333334
	shrq	$32, %rbx
	leal	(%rbx,%rbx,4), %ebx
	subl	%ebx, %r14d
.Ltmp353:
	#DEBUG_VALUE: pool:y <- $r14d
	#DEBUG_VALUE: pixel_of:result <- $r14d
	leal	(%r14,%r14), %ebx
	addl	%esi, %esi
.Ltmp354:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: tap <- 0
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- $ebx
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- undef
	.cv_inline_site_id 29 within 28 inlined_at 1 109 0
	.cv_loc	29 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	movl	%edx, %r12d
	leal	(%rsi,%rsi,4), %r15d
	xorps	%xmm3, %xmm3
	xorps	%xmm1, %xmm1
	subl	%edi, %r12d
	je	.LBB6_4
.Ltmp355:
# %bb.3:                                #   in Loop: Header=BB6_2 Depth=1
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: pool:y <- $r14d
	#DEBUG_VALUE: tap <- 0
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	28 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	leal	-1(%r13), %esi
	leal	(%rbx,%r15), %edi
	leaq	(%rdi,%rdi,8), %rdi
	addq	%rdi, %rsi
	shlq	$5, %rsi
.Ltmp356:
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $rsi
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: c <- 3
	.cv_loc	28 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movups	(%rax,%rsi), %xmm3
.Ltmp357:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: c <- 4
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: c <- 7
	movups	16(%rax,%rsi), %xmm1
	.cv_loc	28 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm0, %xmm3
.Ltmp358:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	addps	%xmm0, %xmm1
.Ltmp359:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: c <- 8
.LBB6_4:                                #   in Loop: Header=BB6_2 Depth=1
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: pool:y <- $r14d
	#DEBUG_VALUE: tap <- 0
	#DEBUG_VALUE: pixel_of:tap <- 0
	.cv_loc	28 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	movl	%r11d, %esi
	subl	%ecx, %esi
.Ltmp360:
	#DEBUG_VALUE: tap <- 1
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- $r14d
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- $ebx
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- 1
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	leal	(%rbx,%r15), %ecx
	leaq	(%rcx,%rcx,8), %r8
	movl	%r13d, %edi
	addq	%rdi, %r8
	shlq	$5, %r8
.Ltmp361:
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $r8
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: c <- 3
	.cv_loc	28 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movups	(%rax,%r8), %xmm2
.Ltmp362:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: c <- 4
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: c <- 7
	.cv_loc	28 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm3, %xmm2
	.cv_loc	28 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movups	16(%rax,%r8), %xmm3
.Ltmp363:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	.cv_loc	28 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm1, %xmm3
.Ltmp364:
	#DEBUG_VALUE: c <- 8
	#DEBUG_VALUE: tap <- 2
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: pixel_of:tap <- 2
	movl	%esi, %esi
.Ltmp365:
	.cv_loc	29 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	cmpl	$3, %r12d
.Ltmp366:
	.cv_loc	28 1 110 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:110:0
	ja	.LBB6_6
.Ltmp367:
# %bb.5:                                #   in Loop: Header=BB6_2 Depth=1
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: pool:y <- $r14d
	#DEBUG_VALUE: tap <- 2
	#DEBUG_VALUE: pixel_of:tap <- 2
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $r8
	#DEBUG_VALUE: c <- 8
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	28 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	leaq	(%rcx,%rcx,8), %rcx
	addq	%rsi, %rcx
	shlq	$5, %rcx
.Ltmp368:
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $rcx
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: c <- 3
	.cv_loc	28 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movups	(%rax,%rcx), %xmm1
.Ltmp369:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: c <- 4
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: c <- 7
	movups	16(%rax,%rcx), %xmm4
.Ltmp370:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	.cv_loc	28 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm1, %xmm2
.Ltmp371:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	addps	%xmm4, %xmm3
.Ltmp372:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: c <- 8
.LBB6_6:                                #   in Loop: Header=BB6_2 Depth=1
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: pool:y <- $r14d
	#DEBUG_VALUE: tap <- 2
	#DEBUG_VALUE: pixel_of:tap <- 2
	#DEBUG_VALUE: tap <- 3
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- $r14d
	#DEBUG_VALUE: pixel_of:tap <- 1
	.cv_inline_site_id 30 within 28 inlined_at 1 108 0
	.cv_loc	30 1 70 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:70:0
	movl	%ebx, %ecx
	orl	$1, %ecx
.Ltmp373:
	#DEBUG_VALUE: pixel_of:at <- [DW_OP_constu 1, DW_OP_or, DW_OP_stack_value] $ebx
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- undef
	.cv_loc	29 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	testl	%r12d, %r12d
	je	.LBB6_8
.Ltmp374:
# %bb.7:                                #   in Loop: Header=BB6_2 Depth=1
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: pool:y <- $r14d
	#DEBUG_VALUE: tap <- 3
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	28 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	leal	-1(%r13), %r8d
	leal	(%rcx,%r15), %r9d
	leaq	(%r9,%r9,8), %r9
	addq	%r9, %r8
	shlq	$5, %r8
.Ltmp375:
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $r8
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: c <- 3
	.cv_loc	28 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movups	(%rax,%r8), %xmm1
.Ltmp376:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: c <- 4
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: c <- 7
	movups	16(%rax,%r8), %xmm4
.Ltmp377:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	.cv_loc	28 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm1, %xmm2
.Ltmp378:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	addps	%xmm4, %xmm3
.Ltmp379:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: c <- 8
.LBB6_8:                                #   in Loop: Header=BB6_2 Depth=1
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: pool:y <- $r14d
	#DEBUG_VALUE: tap <- 3
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: tap <- 4
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- $r14d
	#DEBUG_VALUE: pixel_of:tap <- 1
	#DEBUG_VALUE: pixel_of:at <- [DW_OP_constu 1, DW_OP_or, DW_OP_stack_value] $ebx
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- 1
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	28 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	leal	(%rbx,%r15), %r8d
	addl	$1, %r8d
	leaq	(%r8,%r8,8), %r8
	addq	%rdi, %r8
	shlq	$5, %r8
.Ltmp380:
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $r8
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: c <- 3
	.cv_loc	28 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movups	(%rax,%r8), %xmm1
.Ltmp381:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: c <- 4
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: c <- 7
	.cv_loc	28 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm2, %xmm1
	.cv_loc	28 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movups	16(%rax,%r8), %xmm2
.Ltmp382:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	.cv_loc	28 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm3, %xmm2
.Ltmp383:
	#DEBUG_VALUE: c <- 8
	#DEBUG_VALUE: tap <- 5
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: pixel_of:tap <- 2
	.cv_loc	29 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	cmpl	$3, %r12d
.Ltmp384:
	.cv_loc	28 1 110 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:110:0
	ja	.LBB6_10
.Ltmp385:
# %bb.9:                                #   in Loop: Header=BB6_2 Depth=1
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: pool:y <- $r14d
	#DEBUG_VALUE: tap <- 5
	#DEBUG_VALUE: pixel_of:tap <- 2
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $r8
	#DEBUG_VALUE: c <- 8
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	28 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	addl	%r15d, %ecx
	leaq	(%rcx,%rcx,8), %rcx
	addq	%rsi, %rcx
	shlq	$5, %rcx
.Ltmp386:
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $rcx
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: c <- 3
	.cv_loc	28 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movups	(%rax,%rcx), %xmm3
.Ltmp387:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: c <- 4
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: c <- 7
	movups	16(%rax,%rcx), %xmm4
.Ltmp388:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	.cv_loc	28 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm3, %xmm1
.Ltmp389:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	addps	%xmm4, %xmm2
.Ltmp390:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: c <- 8
.LBB6_10:                               #   in Loop: Header=BB6_2 Depth=1
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: pool:y <- $r14d
	#DEBUG_VALUE: tap <- 5
	#DEBUG_VALUE: pixel_of:tap <- 2
	#DEBUG_VALUE: tap <- 6
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- $r14d
	#DEBUG_VALUE: pixel_of:tap <- 2
	.cv_loc	30 1 70 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:70:0
	leal	2(%rbx), %ecx
.Ltmp391:
	#DEBUG_VALUE: pixel_of:at <- $ecx
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- undef
	.cv_loc	29 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	testl	%r12d, %r12d
	sete	%r8b
	cmpl	$4, %r14d
	setae	%r9b
.Ltmp392:
	#DEBUG_VALUE: column <- undef
	orb	%r8b, %r9b
	jne	.LBB6_12
.Ltmp393:
# %bb.11:                               #   in Loop: Header=BB6_2 Depth=1
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: pool:y <- $r14d
	#DEBUG_VALUE: tap <- 6
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	28 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	addl	$-1, %r13d
	leal	(%rcx,%r15), %r8d
	leaq	(%r8,%r8,8), %r8
	addq	%r8, %r13
	shlq	$5, %r13
.Ltmp394:
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $r13
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: c <- 3
	.cv_loc	28 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movups	(%rax,%r13), %xmm3
.Ltmp395:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: c <- 4
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: c <- 7
	movups	16(%rax,%r13), %xmm4
.Ltmp396:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	.cv_loc	28 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm3, %xmm1
.Ltmp397:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	addps	%xmm4, %xmm2
.Ltmp398:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: c <- 8
.LBB6_12:                               #   in Loop: Header=BB6_2 Depth=1
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: pool:y <- $r14d
	#DEBUG_VALUE: tap <- 6
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: tap <- 7
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- $r14d
	#DEBUG_VALUE: pixel_of:tap <- 2
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- 1
	#DEBUG_VALUE: pixel_of:at <- undef
	.cv_loc	30 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	cmpl	$3, %r14d
.Ltmp399:
	#DEBUG_VALUE: column <- undef
	.cv_loc	28 1 110 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:110:0
	ja	.LBB6_14
.Ltmp400:
# %bb.13:                               #   in Loop: Header=BB6_2 Depth=1
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: pool:y <- $r14d
	#DEBUG_VALUE: tap <- 7
	.cv_loc	28 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	leal	(%rcx,%r15), %r8d
	leaq	(%r8,%r8,8), %r8
	addq	%r8, %rdi
	shlq	$5, %rdi
.Ltmp401:
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $rdi
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: c <- 3
	.cv_loc	28 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movups	(%rax,%rdi), %xmm3
.Ltmp402:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: c <- 4
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: c <- 7
	movups	16(%rax,%rdi), %xmm4
.Ltmp403:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	.cv_loc	28 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm3, %xmm1
.Ltmp404:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	addps	%xmm4, %xmm2
.Ltmp405:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: c <- 8
.LBB6_14:                               #   in Loop: Header=BB6_2 Depth=1
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: pool:y <- $r14d
	#DEBUG_VALUE: tap <- 7
	#DEBUG_VALUE: tap <- 8
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- $r14d
	#DEBUG_VALUE: pixel_of:tap <- 2
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- 2
	#DEBUG_VALUE: pixel_of:at <- undef
	.cv_loc	30 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	cmpl	$4, %r14d
	setae	%r8b
.Ltmp406:
	.cv_loc	29 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	cmpl	$4, %r12d
	setae	%r9b
.Ltmp407:
	#DEBUG_VALUE: column <- undef
	.cv_loc	28 1 110 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:110:0
	orb	%r8b, %r9b
	jne	.LBB6_16
.Ltmp408:
# %bb.15:                               #   in Loop: Header=BB6_2 Depth=1
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:out0 <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:last <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool_eae21ca13c9da049_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 8
	#DEBUG_VALUE: pool:i <- $r10
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 8
	#DEBUG_VALUE: pool:y <- $r14d
	#DEBUG_VALUE: tap <- 8
	#DEBUG_VALUE: pixel_of:tap <- 2
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	28 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	addl	%r15d, %ecx
	leaq	(%rcx,%rcx,8), %rcx
	addq	%rcx, %rsi
	shlq	$5, %rsi
.Ltmp409:
	#DEBUG_VALUE: seen <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_plus, DW_OP_stack_value] $rax, $rsi
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: c <- 3
	.cv_loc	28 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movups	(%rax,%rsi), %xmm3
.Ltmp410:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 96 32] undef
	#DEBUG_VALUE: c <- 4
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 128 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 160 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 192 32] undef
	#DEBUG_VALUE: c <- 7
	movups	16(%rax,%rsi), %xmm4
.Ltmp411:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 96 32] undef
	.cv_loc	28 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm3, %xmm1
.Ltmp412:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 224 32] undef
	addps	%xmm4, %xmm2
.Ltmp413:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 224 32] undef
	#DEBUG_VALUE: c <- 8
	jmp	.LBB6_16
.Ltmp414:
.LBB6_17:
	#DEBUG_VALUE: pool_eae21ca13c9da049:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_eae21ca13c9da049:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_eae21ca13c9da049:last <- [DW_OP_constu 16, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: pool_eae21ca13c9da049:thread <- [DW_OP_LLVM_entry_value 1] $r9
	.cv_loc	26 1 198 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:198:0
	.seh_startepilogue
	addq	$24, %rsp
	popq	%rbx
	popq	%rdi
	popq	%rsi
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	popq	%rbp
	.seh_endepilogue
	retq
.Ltmp415:
.Lfunc_end6:
	.seh_endproc
                                        # -- End function
	.def	unpool_16359a221c24c220;
	.scl	2;
	.type	32;
	.endef
	.globl	unpool_16359a221c24c220         # -- Begin function unpool_16359a221c24c220
	.p2align	4
unpool_16359a221c24c220:                # @unpool_16359a221c24c220
.Lfunc_begin7:
	.cv_func_id 31
	.cv_loc	31 1 205 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:205:0
.seh_proc unpool_16359a221c24c220
# %bb.0:
	#DEBUG_VALUE: unpool_16359a221c24c220:arguments <- $rcx
	#DEBUG_VALUE: unpool_16359a221c24c220:first <- $rdx
	#DEBUG_VALUE: unpool_16359a221c24c220:last <- $r8
	#DEBUG_VALUE: unpool_16359a221c24c220:thread <- $r9
	pushq	%rbp
	.seh_pushreg %rbp
.Ltmp416:
	pushq	%r15
	.seh_pushreg %r15
	pushq	%r14
	.seh_pushreg %r14
	pushq	%r13
	.seh_pushreg %r13
	pushq	%r12
	.seh_pushreg %r12
	pushq	%rsi
	.seh_pushreg %rsi
	pushq	%rdi
	.seh_pushreg %rdi
	pushq	%rbx
	.seh_pushreg %rbx
	subq	$120, %rsp
	.seh_stackalloc 120
	leaq	112(%rsp), %rbp
	.seh_setframe %rbp, 112
	movaps	%xmm10, -16(%rbp)               # 16-byte Spill
	.seh_savexmm %xmm10, 96
	movaps	%xmm9, -32(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm9, 80
	movaps	%xmm8, -48(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm8, 64
	movaps	%xmm7, -64(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm7, 48
	movaps	%xmm6, -80(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm6, 32
	.seh_endprologue
.Ltmp417:
	#DEBUG_VALUE: unpool_16359a221c24c220_items:out0 <- undef
	#DEBUG_VALUE: unpool_16359a221c24c220_items:first <- $rdx
	#DEBUG_VALUE: unpool_16359a221c24c220_items:last <- $r8
	#DEBUG_VALUE: unpool_16359a221c24c220_items:in0 <- undef
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_inline_site_id 32 within 31 inlined_at 1 205 0
	.cv_loc	32 1 201 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:201:0
	movl	%edx, %eax
	movq	%r8, -112(%rbp)                 # 8-byte Spill
.Ltmp418:
	#DEBUG_VALUE: unpool_16359a221c24c220_items:last <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_16359a221c24c220:last <- [DW_OP_constu 112, DW_OP_minus] [$rbp+0]
	cmpq	%rax, %r8
	jle	.LBB7_12
.Ltmp419:
# %bb.1:
	#DEBUG_VALUE: unpool_16359a221c24c220:arguments <- $rcx
	#DEBUG_VALUE: unpool_16359a221c24c220:first <- $rdx
	#DEBUG_VALUE: unpool_16359a221c24c220:last <- [DW_OP_constu 112, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_16359a221c24c220:thread <- $r9
	#DEBUG_VALUE: unpool_16359a221c24c220_items:first <- $rdx
	#DEBUG_VALUE: unpool_16359a221c24c220_items:last <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_loc	31 1 205 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:205:0
	movq	(%rcx), %r8
.Ltmp420:
	#DEBUG_VALUE: unpool_16359a221c24c220_items:in0 <- $r8
	movq	8(%rcx), %rcx
.Ltmp421:
	#DEBUG_VALUE: unpool_16359a221c24c220_items:out0 <- $rcx
	#DEBUG_VALUE: unpool_16359a221c24c220:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: i <- $edx
	movq	%rcx, -88(%rbp)                 # 8-byte Spill
.Ltmp422:
	.cv_loc	32 1 201 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:201:0
	addq	$28, %r8
.Ltmp423:
	movq	%r8, -104(%rbp)                 # 8-byte Spill
	xorps	%xmm0, %xmm0
	jmp	.LBB7_2
.Ltmp424:
	.p2align	4
.LBB7_11:                               #   in Loop: Header=BB7_2 Depth=1
	#DEBUG_VALUE: unpool_16359a221c24c220:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_16359a221c24c220:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_16359a221c24c220:last <- [DW_OP_constu 112, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_16359a221c24c220:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_16359a221c24c220_items:out0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_16359a221c24c220_items:last <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	.cv_loc	32 1 201 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:201:0
	movq	-96(%rbp), %rdx                 # 8-byte Reload
.Ltmp425:
	addl	$1, %edx
.Ltmp426:
	#DEBUG_VALUE: i <- $edx
	movq	%rdx, %rax
.Ltmp427:
	.cv_loc	32 1 201 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:201:0
	cmpq	%rdx, -112(%rbp)                # 8-byte Folded Reload
	jle	.LBB7_12
.Ltmp428:
.LBB7_2:                                # =>This Loop Header: Depth=1
                                        #     Child Loop BB7_4 Depth 2
                                        #       Child Loop BB7_6 Depth 3
	#DEBUG_VALUE: unpool_16359a221c24c220:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_16359a221c24c220:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_16359a221c24c220:last <- [DW_OP_constu 112, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_16359a221c24c220:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_16359a221c24c220_items:out0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_16359a221c24c220_items:last <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	.cv_inline_site_id 33 within 32 inlined_at 1 202 0
	.cv_loc	33 1 131 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:131:0
	movq	%rdx, -96(%rbp)                 # 8-byte Spill
.Ltmp429:
	#DEBUG_VALUE: i <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	movl	%edx, %r11d
	#DEBUG_VALUE: c <- undef
	.cv_loc	33 1 132 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:132:0
	imulq	$954437177, %r11, %rdi          # imm = 0x38E38E39
	shrq	$33, %rdi
	.cv_loc	33 1 131 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:131:0
	shlq	$5, %rax
.Ltmp430:
	#DEBUG_VALUE: unpool:sums <- undef
	#DEBUG_VALUE: i <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:down <- undef
	#DEBUG_VALUE: unpool:across <- undef
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:i <- undef
	#DEBUG_VALUE: unpool:gradient <- undef
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:row <- undef
	#DEBUG_VALUE: unpool:column <- undef
	#DEBUG_VALUE: c <- 0
	movq	-88(%rbp), %rcx                 # 8-byte Reload
.Ltmp431:
	.cv_loc	33 1 134 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:134:0
	movups	%xmm0, 16(%rcx,%rax)
	movups	%xmm0, (%rcx,%rax)
.Ltmp432:
	.cv_loc	33 1 132 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:132:0
	imulq	$429496730, %rdi, %rcx          # imm = 0x1999999A
	shrq	$32, %rcx
	addl	%ecx, %ecx
	leal	(%rcx,%rcx,4), %edx
	movl	%edi, %ecx
	subl	%edx, %ecx
.Ltmp433:
	#DEBUG_VALUE: unpool:line <- $ecx
	#DEBUG_VALUE: first_reader:pixel <- $ecx
	#DEBUG_VALUE: divide_up:a <- [DW_OP_constu 2, DW_OP_minus, DW_OP_LLVM_convert 32 5, DW_OP_LLVM_convert 64 5, DW_OP_stack_value] $ecx
	#DEBUG_VALUE: first_reader:axis <- undef
	#DEBUG_VALUE: divide_up:b <- 2
	.cv_inline_site_id 34 within 33 inlined_at 1 135 0
	.cv_inline_site_id 35 within 34 inlined_at 1 80 0
	.cv_loc	35 1 57 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:57:0
	leal	-1(%rcx), %edx
	movsbl	%dl, %r8d
	movl	%r8d, %edx
	shrb	$7, %dl
	movzbl	%dl, %edx
	addl	%r8d, %edx
	sarl	%edx
.Ltmp434:
	#DEBUG_VALUE: y <- undef
	movl	%ecx, %r8d
	shrl	%r8d
.Ltmp435:
	.cv_loc	33 1 135 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:135:0
	cmpl	%edx, %r8d
	jb	.LBB7_11
.Ltmp436:
# %bb.3:                                #   in Loop: Header=BB7_2 Depth=1
	#DEBUG_VALUE: unpool_16359a221c24c220:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_16359a221c24c220:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_16359a221c24c220:last <- [DW_OP_constu 112, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_16359a221c24c220:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_16359a221c24c220_items:out0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_16359a221c24c220_items:last <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $ecx
	.cv_loc	33 1 131 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:131:0
	leaq	(%rdi,%rdi,8), %r8
	subq	%r8, %r11
	movq	%r11, %r9
	shrq	%r9
	andq	$-2, %r11
	movq	-96(%rbp), %rbx                 # 8-byte Reload
	movl	%ebx, %r8d
	shrl	%r8d
	movl	$3054198967, %r10d              # imm = 0xB60B60B7
	imulq	%r10, %r8
	shrq	$37, %r8
	leaq	(%r8,%r8,4), %r8
	leaq	(%r8,%r8,4), %r10
	addq	-88(%rbp), %rax                 # 8-byte Folded Reload
.Ltmp437:
	#DEBUG_VALUE: unpool:sums <- $rax
	leal	(%rdi,%rdi,8), %r8d
                                        # kill: def $ebx killed $ebx killed $rbx def $rbx
	subl	%r8d, %ebx
.Ltmp438:
	#DEBUG_VALUE: unpool:column <- $ebx
	#DEBUG_VALUE: unpool:row <- undef
	movl	%edi, %r8d
	imulq	$429496730, %r8, %r8            # imm = 0x1999999A
	shrq	$32, %r8
	addl	%r8d, %r8d
	leal	(%r8,%r8,4), %r8d
	subl	%r8d, %edi
	shrl	%edi
.Ltmp439:
	#DEBUG_VALUE: y <- $edx
	leal	1(%rbx), %r14d
	shrl	%ebx
.Ltmp440:
	movl	%r14d, %r15d
	shrl	%r15d
.Ltmp441:
	.cv_loc	33 1 135 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:135:0
	movl	%edx, %r12d
	cmpl	%edi, %edx
	cmoval	%edx, %edi
	addq	%r9, %r10
	leaq	(%r12,%r12,4), %r8
	addq	%r10, %r8
.Ltmp442:
	leaq	-1(%r9), %rdx
.Ltmp443:
	#DEBUG_VALUE: y <- $r12d
	movl	%ecx, %r9d
	addl	$1, %edi
	shlq	$5, %r8
	addq	-104(%rbp), %r8                 # 8-byte Folded Reload
	xorps	%xmm1, %xmm1
	xorps	%xmm2, %xmm2
	xorps	%xmm3, %xmm3
	xorps	%xmm4, %xmm4
	xorps	%xmm5, %xmm5
	xorps	%xmm6, %xmm6
	xorps	%xmm7, %xmm7
	xorps	%xmm8, %xmm8
	jmp	.LBB7_4
.Ltmp444:
	.p2align	4
.LBB7_10:                               #   in Loop: Header=BB7_4 Depth=2
	#DEBUG_VALUE: unpool_16359a221c24c220:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_16359a221c24c220:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_16359a221c24c220:last <- [DW_OP_constu 112, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_16359a221c24c220:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_16359a221c24c220_items:out0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_16359a221c24c220_items:last <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $rax
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $r9d
	#DEBUG_VALUE: y <- $r12
	.cv_loc	33 1 135 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:135:0
	addq	$1, %r12
.Ltmp445:
	#DEBUG_VALUE: y <- $r12
	.cv_loc	33 1 135 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:135:0
	addq	$160, %r8
	cmpq	%rdi, %r12
	je	.LBB7_11
.Ltmp446:
.LBB7_4:                                #   Parent Loop BB7_2 Depth=1
                                        # =>  This Loop Header: Depth=2
                                        #       Child Loop BB7_6 Depth 3
	#DEBUG_VALUE: unpool_16359a221c24c220:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_16359a221c24c220:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_16359a221c24c220:last <- [DW_OP_constu 112, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_16359a221c24c220:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_16359a221c24c220_items:out0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_16359a221c24c220_items:last <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $rax
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $r9d
	.cv_loc	33 1 136 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:136:0
	cmpl	%r15d, %ebx
.Ltmp447:
	#DEBUG_VALUE: y <- $r12
	#DEBUG_VALUE: first_reader:axis <- undef
	#DEBUG_VALUE: first_reader:pixel <- undef
	#DEBUG_VALUE: divide_up:a <- undef
	#DEBUG_VALUE: divide_up:b <- 2
	#DEBUG_VALUE: x <- $ebx
	ja	.LBB7_10
.Ltmp448:
# %bb.5:                                #   in Loop: Header=BB7_4 Depth=2
	#DEBUG_VALUE: unpool_16359a221c24c220:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_16359a221c24c220:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_16359a221c24c220:last <- [DW_OP_constu 112, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_16359a221c24c220:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_16359a221c24c220_items:out0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_16359a221c24c220_items:last <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $rax
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $r9d
	#DEBUG_VALUE: y <- $r12
	#DEBUG_VALUE: x <- $ebx
	leaq	(%r12,%r12), %rcx
	movl	$10, %r10d
	subq	%rcx, %r10
	cmpq	$3, %r10
	movl	$3, %esi
	cmovaeq	%rsi, %r10
	leal	(%r10,%r10,2), %r10d
	xorps	%xmm9, %xmm9
	cvtsi2ss	%r10d, %xmm9
	movq	%r8, %r13
	movq	%r11, %rsi
	movq	%rdx, %r10
	jmp	.LBB7_6
.Ltmp449:
	.p2align	4
.LBB7_9:                                #   in Loop: Header=BB7_6 Depth=3
	#DEBUG_VALUE: unpool_16359a221c24c220:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_16359a221c24c220:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_16359a221c24c220:last <- [DW_OP_constu 112, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_16359a221c24c220:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_16359a221c24c220_items:out0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_16359a221c24c220_items:last <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $rax
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $r9d
	#DEBUG_VALUE: y <- $r12
	#DEBUG_VALUE: x <- undef
	addq	$1, %r10
	addq	$2, %rsi
	addq	$32, %r13
	cmpq	%r15, %r10
	jae	.LBB7_10
.Ltmp450:
.LBB7_6:                                #   Parent Loop BB7_2 Depth=1
                                        #     Parent Loop BB7_4 Depth=2
                                        # =>    This Inner Loop Header: Depth=3
	#DEBUG_VALUE: unpool_16359a221c24c220:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_16359a221c24c220:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_16359a221c24c220:last <- [DW_OP_constu 112, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_16359a221c24c220:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_16359a221c24c220_items:out0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_16359a221c24c220_items:last <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $rax
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $r9d
	#DEBUG_VALUE: y <- $r12
	.cv_loc	33 1 138 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:138:0
	cmpq	%r9, %rcx
.Ltmp451:
	#DEBUG_VALUE: x <- undef
	#DEBUG_VALUE: tap_of:axis <- undef
	#DEBUG_VALUE: tap_down <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_minus, DW_OP_stack_value] $r9d, $rcx
	#DEBUG_VALUE: tap_of:axis <- undef
	#DEBUG_VALUE: tap_of:result <- undef
	#DEBUG_VALUE: tap_of:pixel <- undef
	#DEBUG_VALUE: tap_of:offset <- undef
	#DEBUG_VALUE: tap_across <- undef
	ja	.LBB7_9
.Ltmp452:
# %bb.7:                                #   in Loop: Header=BB7_6 Depth=3
	#DEBUG_VALUE: unpool_16359a221c24c220:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_16359a221c24c220:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_16359a221c24c220:last <- [DW_OP_constu 112, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_16359a221c24c220:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_16359a221c24c220_items:out0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_16359a221c24c220_items:last <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $rax
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $r9d
	#DEBUG_VALUE: y <- $r12
	#DEBUG_VALUE: tap_down <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_minus, DW_OP_stack_value] $r9d, $rcx
	cmpq	%r14, %rsi
	ja	.LBB7_9
.Ltmp453:
# %bb.8:                                #   in Loop: Header=BB7_6 Depth=3
	#DEBUG_VALUE: unpool_16359a221c24c220:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_16359a221c24c220:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_16359a221c24c220:last <- [DW_OP_constu 112, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_16359a221c24c220:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_16359a221c24c220_items:out0 <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_16359a221c24c220_items:last <- [DW_OP_constu 112, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 96, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $rax
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 8
	#DEBUG_VALUE: unpool:out <- [DW_OP_constu 88, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $r9d
	#DEBUG_VALUE: y <- $r12
	#DEBUG_VALUE: tap_down <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_minus, DW_OP_stack_value] $r9d, $rcx
	#DEBUG_VALUE: at <- undef
	#DEBUG_VALUE: tap <- undef
	#DEBUG_VALUE: area <- $xmm9
	#DEBUG_VALUE: c <- 0
	.cv_loc	33 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	-28(%r13), %xmm10               # xmm10 = mem[0],zero,zero,zero
.Ltmp454:
	#DEBUG_VALUE: share <- $xmm10
	.cv_loc	33 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm9, %xmm10
.Ltmp455:
	addss	%xmm10, %xmm8
	movss	%xmm8, (%rax)
.Ltmp456:
	#DEBUG_VALUE: c <- 1
	.cv_loc	33 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	-24(%r13), %xmm10               # xmm10 = mem[0],zero,zero,zero
.Ltmp457:
	#DEBUG_VALUE: share <- $xmm10
	.cv_loc	33 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm9, %xmm10
.Ltmp458:
	addss	%xmm10, %xmm7
	movss	%xmm7, 4(%rax)
.Ltmp459:
	#DEBUG_VALUE: c <- 2
	.cv_loc	33 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	-20(%r13), %xmm10               # xmm10 = mem[0],zero,zero,zero
.Ltmp460:
	#DEBUG_VALUE: share <- $xmm10
	.cv_loc	33 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm9, %xmm10
.Ltmp461:
	addss	%xmm10, %xmm6
	movss	%xmm6, 8(%rax)
.Ltmp462:
	#DEBUG_VALUE: c <- 3
	.cv_loc	33 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	-16(%r13), %xmm10               # xmm10 = mem[0],zero,zero,zero
.Ltmp463:
	#DEBUG_VALUE: share <- $xmm10
	.cv_loc	33 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm9, %xmm10
.Ltmp464:
	addss	%xmm10, %xmm5
	movss	%xmm5, 12(%rax)
.Ltmp465:
	#DEBUG_VALUE: c <- 4
	.cv_loc	33 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	-12(%r13), %xmm10               # xmm10 = mem[0],zero,zero,zero
.Ltmp466:
	#DEBUG_VALUE: share <- $xmm10
	.cv_loc	33 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm9, %xmm10
.Ltmp467:
	addss	%xmm10, %xmm4
	movss	%xmm4, 16(%rax)
.Ltmp468:
	#DEBUG_VALUE: c <- 5
	.cv_loc	33 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	-8(%r13), %xmm10                # xmm10 = mem[0],zero,zero,zero
.Ltmp469:
	#DEBUG_VALUE: share <- $xmm10
	.cv_loc	33 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm9, %xmm10
.Ltmp470:
	addss	%xmm10, %xmm3
	movss	%xmm3, 20(%rax)
.Ltmp471:
	#DEBUG_VALUE: c <- 6
	.cv_loc	33 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	-4(%r13), %xmm10                # xmm10 = mem[0],zero,zero,zero
.Ltmp472:
	#DEBUG_VALUE: share <- $xmm10
	.cv_loc	33 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm9, %xmm10
.Ltmp473:
	addss	%xmm10, %xmm2
	movss	%xmm2, 24(%rax)
.Ltmp474:
	#DEBUG_VALUE: c <- 7
	.cv_loc	33 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	(%r13), %xmm10                  # xmm10 = mem[0],zero,zero,zero
.Ltmp475:
	#DEBUG_VALUE: share <- $xmm10
	.cv_loc	33 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm9, %xmm10
.Ltmp476:
	addss	%xmm10, %xmm1
	movss	%xmm1, 28(%rax)
.Ltmp477:
	#DEBUG_VALUE: c <- 8
	jmp	.LBB7_9
.Ltmp478:
.LBB7_12:
	#DEBUG_VALUE: unpool_16359a221c24c220:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_16359a221c24c220:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_16359a221c24c220:last <- [DW_OP_constu 112, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_16359a221c24c220:thread <- [DW_OP_LLVM_entry_value 1] $r9
	.cv_loc	31 1 205 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:205:0
	movaps	-80(%rbp), %xmm6                # 16-byte Reload
	movaps	-64(%rbp), %xmm7                # 16-byte Reload
	movaps	-48(%rbp), %xmm8                # 16-byte Reload
	movaps	-32(%rbp), %xmm9                # 16-byte Reload
	movaps	-16(%rbp), %xmm10               # 16-byte Reload
	.seh_startepilogue
	addq	$120, %rsp
	popq	%rbx
	popq	%rdi
	popq	%rsi
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	popq	%rbp
	.seh_endepilogue
	retq
.Ltmp479:
.Lfunc_end7:
	.seh_endproc
                                        # -- End function
	.def	pool_a0f686644b3ebeae;
	.scl	2;
	.type	32;
	.endef
	.section	.rdata,"dr"
	.p2align	4, 0x0                          # -- Begin function pool_a0f686644b3ebeae
.LCPI8_0:
	.long	0x40c00000                      # float 6
	.long	0x40c00000                      # float 6
	.zero	4
	.zero	4
.LCPI8_1:
	.long	0x40c00000                      # float 6
	.text
	.globl	pool_a0f686644b3ebeae
	.p2align	4
pool_a0f686644b3ebeae:                  # @pool_a0f686644b3ebeae
.Lfunc_begin8:
	.cv_func_id 36
	.cv_loc	36 1 212 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:212:0
.seh_proc pool_a0f686644b3ebeae
# %bb.0:
	#DEBUG_VALUE: pool_a0f686644b3ebeae:arguments <- $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:first <- $rdx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae:thread <- $r9
	pushq	%rbp
	.seh_pushreg %rbp
.Ltmp480:
	pushq	%r15
	.seh_pushreg %r15
	pushq	%r14
	.seh_pushreg %r14
	pushq	%r12
	.seh_pushreg %r12
	pushq	%rsi
	.seh_pushreg %rsi
	pushq	%rdi
	.seh_pushreg %rdi
	pushq	%rbx
	.seh_pushreg %rbx
	subq	$16, %rsp
	.seh_stackalloc 16
	leaq	16(%rsp), %rbp
	.seh_setframe %rbp, 16
	movaps	%xmm6, -16(%rbp)                # 16-byte Spill
	.seh_savexmm %xmm6, 0
	.seh_endprologue
.Ltmp481:
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:out0 <- undef
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:first <- $rdx
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:in0 <- undef
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_inline_site_id 37 within 36 inlined_at 1 212 0
	.cv_loc	37 1 208 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:208:0
	movl	%edx, %r9d
.Ltmp482:
	#DEBUG_VALUE: pool_a0f686644b3ebeae:thread <- [DW_OP_LLVM_entry_value 1] $r9
	cmpq	%r9, %r8
	jle	.LBB8_11
.Ltmp483:
# %bb.1:
	#DEBUG_VALUE: pool_a0f686644b3ebeae:arguments <- $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:first <- $rdx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:first <- $rdx
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:last <- $r8
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_loc	36 1 212 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:212:0
	movq	(%rcx), %rax
.Ltmp484:
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:in0 <- $rax
	movq	8(%rcx), %rcx
.Ltmp485:
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:out0 <- $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: i <- $edx
	.cv_loc	37 1 208 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:208:0
	leal	1(%rdx), %r10d
	movl	$3435973837, %r11d              # imm = 0xCCCCCCCD
	movaps	.LCPI8_0(%rip), %xmm0           # xmm0 = [6.0E+0,6.0E+0,u,u]
	movss	.LCPI8_1(%rip), %xmm1           # xmm1 = [6.0E+0,0.0E+0,0.0E+0,0.0E+0]
	xorps	%xmm2, %xmm2
	xorps	%xmm3, %xmm3
	jmp	.LBB8_2
.Ltmp486:
	.p2align	4
.LBB8_10:                               #   in Loop: Header=BB8_2 Depth=1
	#DEBUG_VALUE: pool_a0f686644b3ebeae:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:out0 <- $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r9
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- $rcx
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: tap <- 5
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: tap <- 6
	.cv_inline_site_id 38 within 37 inlined_at 1 209 0
	.cv_loc	38 1 121 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:121:0
	leaq	(%r9,%r9,2), %r9
.Ltmp487:
	#DEBUG_VALUE: c <- 0
	divps	%xmm0, %xmm6
.Ltmp488:
	#DEBUG_VALUE: c <- 1
	movlps	%xmm6, (%rcx,%r9,4)
.Ltmp489:
	#DEBUG_VALUE: c <- 2
	divss	%xmm1, %xmm4
.Ltmp490:
	movss	%xmm4, 8(%rcx,%r9,4)
.Ltmp491:
	#DEBUG_VALUE: c <- 3
	#DEBUG_VALUE: start <- undef
	.cv_loc	37 1 208 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:208:0
	addl	$1, %edx
.Ltmp492:
	#DEBUG_VALUE: i <- $edx
	.cv_loc	37 1 208 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:208:0
	movl	%r10d, %r9d
	addl	$1, %r10d
	cmpq	%r9, %r8
	jle	.LBB8_11
.Ltmp493:
.LBB8_2:                                # =>This Inner Loop Header: Depth=1
	#DEBUG_VALUE: pool_a0f686644b3ebeae:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:out0 <- $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:down <- undef
	#DEBUG_VALUE: pool:across <- undef
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r9
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- $rcx
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: pool:x <- undef
	#DEBUG_VALUE: start <- undef
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] 0.000000e+00
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] 0.000000e+00
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] 0.000000e+00
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] 0
	#DEBUG_VALUE: c <- undef
	.cv_loc	38 1 100 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:100:0
	leal	-1(%r10), %edi
	movl	%edx, %esi
	imulq	%r11, %rsi
	shrq	$34, %rsi
	leal	(%rsi,%rsi,4), %r14d
.Ltmp494:
	#DEBUG_VALUE: pool:y <- undef
	imulq	%r11, %rdi
	movq	%rdi, %rsi
	shrq	$32, %rsi
	shrq	$35, %rdi
.Ltmp495:
	#DEBUG_VALUE: pool:row <- [DW_OP_LLVM_convert 32 7, DW_OP_LLVM_convert 64 7, DW_OP_stack_value] $edi
	andl	$4, %esi
	leal	(,%rdi,8), %ebx
	subl	%edi, %ebx
.Ltmp496:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] 0.000000e+00
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: tap <- 0
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:at <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_or, DW_OP_stack_value] $esi, 0
	.cv_inline_site_id 39 within 38 inlined_at 1 109 0
	.cv_loc	39 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	movl	%edx, %edi
.Ltmp497:
	movl	%esi, %r15d
	xorps	%xmm4, %xmm4
	xorps	%xmm6, %xmm6
	subl	%r14d, %edi
	je	.LBB8_4
.Ltmp498:
# %bb.3:                                #   in Loop: Header=BB8_2 Depth=1
	#DEBUG_VALUE: pool_a0f686644b3ebeae:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:out0 <- $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r9
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- $rcx
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] 0.000000e+00
	#DEBUG_VALUE: tap <- 0
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	38 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	leal	-1(%rdi), %r14d
	leaq	(%r15,%rbx), %r12
	leaq	(%r12,%r12,4), %r12
	addq	%r12, %r14
	leaq	(%r14,%r14,2), %r14
.Ltmp499:
	#DEBUG_VALUE: seen <- undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: c <- 1
	.cv_loc	38 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movsd	(%rax,%r14,4), %xmm6            # xmm6 = mem[0],zero
.Ltmp500:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	.cv_loc	38 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm2, %xmm6
.Ltmp501:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: c <- 2
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	movss	8(%rax,%r14,4), %xmm4           # xmm4 = mem[0],zero,zero,zero
	addss	%xmm3, %xmm4
.Ltmp502:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: c <- 3
.LBB8_4:                                #   in Loop: Header=BB8_2 Depth=1
	#DEBUG_VALUE: pool_a0f686644b3ebeae:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:out0 <- $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r9
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- $rcx
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: tap <- 0
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: tap <- 1
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_or, DW_OP_stack_value] $esi, 0
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- [DW_OP_constu 1, DW_OP_and, DW_OP_stack_value] undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- 1
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	38 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	leaq	(%r15,%rbx), %r14
	leaq	(%r14,%r14,4), %r12
	movl	%edi, %r14d
	addq	%r14, %r12
	leaq	(%r12,%r12,2), %r12
.Ltmp503:
	#DEBUG_VALUE: seen <- undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: c <- 1
	.cv_loc	38 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movsd	(%rax,%r12,4), %xmm5            # xmm5 = mem[0],zero
.Ltmp504:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	.cv_loc	38 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm6, %xmm5
.Ltmp505:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: c <- 2
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	addss	8(%rax,%r12,4), %xmm4
.Ltmp506:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: c <- 3
	#DEBUG_VALUE: tap <- 2
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: pixel_of:tap <- 2
	.cv_loc	39 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	cmpl	$3, %edi
.Ltmp507:
	.cv_loc	38 1 110 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:110:0
	ja	.LBB8_6
.Ltmp508:
# %bb.5:                                #   in Loop: Header=BB8_2 Depth=1
	#DEBUG_VALUE: pool_a0f686644b3ebeae:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:out0 <- $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r9
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- $rcx
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: tap <- 2
	#DEBUG_VALUE: pixel_of:tap <- 2
	#DEBUG_VALUE: c <- 3
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	38 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	leal	1(%rdi), %r12d
	addq	%rbx, %r15
	leaq	(%r15,%r15,4), %r15
	addq	%r15, %r12
	leaq	(%r12,%r12,2), %r15
.Ltmp509:
	#DEBUG_VALUE: seen <- undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: c <- 1
	.cv_loc	38 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movsd	(%rax,%r15,4), %xmm6            # xmm6 = mem[0],zero
.Ltmp510:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	.cv_loc	38 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm6, %xmm5
.Ltmp511:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: c <- 2
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	addss	8(%rax,%r15,4), %xmm4
.Ltmp512:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: c <- 3
.LBB8_6:                                #   in Loop: Header=BB8_2 Depth=1
	#DEBUG_VALUE: pool_a0f686644b3ebeae:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:out0 <- $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r9
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- $rcx
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: tap <- 2
	#DEBUG_VALUE: pixel_of:tap <- 2
	#DEBUG_VALUE: tap <- 3
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:tap <- 1
	.cv_inline_site_id 40 within 38 inlined_at 1 108 0
	.cv_loc	40 1 70 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:70:0
	orl	$1, %esi
.Ltmp513:
	#DEBUG_VALUE: pixel_of:at <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_or, DW_OP_stack_value] undef, undef
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- [DW_OP_constu 1, DW_OP_and, DW_OP_stack_value] undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- undef
	.cv_loc	39 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	testl	%edi, %edi
	je	.LBB8_8
.Ltmp514:
# %bb.7:                                #   in Loop: Header=BB8_2 Depth=1
	#DEBUG_VALUE: pool_a0f686644b3ebeae:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:out0 <- $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r9
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- $rcx
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: tap <- 3
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	38 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	leal	-1(%rdi), %r15d
	movl	%esi, %r12d
	addq	%rbx, %r12
	leaq	(%r12,%r12,4), %r12
	addq	%r12, %r15
	leaq	(%r15,%r15,2), %r15
.Ltmp515:
	#DEBUG_VALUE: seen <- undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: c <- 1
	.cv_loc	38 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movsd	(%rax,%r15,4), %xmm6            # xmm6 = mem[0],zero
.Ltmp516:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	.cv_loc	38 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm6, %xmm5
.Ltmp517:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: c <- 2
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	addss	8(%rax,%r15,4), %xmm4
.Ltmp518:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: c <- 3
.LBB8_8:                                #   in Loop: Header=BB8_2 Depth=1
	#DEBUG_VALUE: pool_a0f686644b3ebeae:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:out0 <- $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r9
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- $rcx
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: tap <- 3
	#DEBUG_VALUE: pixel_of:tap <- 0
	#DEBUG_VALUE: tap <- 4
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:tap <- 1
	#DEBUG_VALUE: pixel_of:at <- [DW_OP_LLVM_arg 0, DW_OP_LLVM_arg 1, DW_OP_or, DW_OP_stack_value] undef, undef
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: pixel_of:axis <- undef
	#DEBUG_VALUE: pixel_of:result <- [DW_OP_constu 1, DW_OP_and, DW_OP_stack_value] undef
	#DEBUG_VALUE: pixel_of:result <- undef
	#DEBUG_VALUE: pixel_of:tap <- 1
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	38 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	leaq	(%rsi,%rbx), %r15
	leaq	(%r15,%r15,4), %r15
	addq	%r15, %r14
	leaq	(%r14,%r14,2), %r14
.Ltmp519:
	#DEBUG_VALUE: seen <- undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: c <- 1
	.cv_loc	38 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movsd	(%rax,%r14,4), %xmm6            # xmm6 = mem[0],zero
.Ltmp520:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	.cv_loc	38 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm5, %xmm6
.Ltmp521:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: c <- 2
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	addss	8(%rax,%r14,4), %xmm4
.Ltmp522:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: c <- 3
	#DEBUG_VALUE: tap <- 5
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: pixel_of:tap <- 2
	.cv_loc	39 1 71 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:71:0
	cmpl	$3, %edi
.Ltmp523:
	.cv_loc	38 1 110 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:110:0
	ja	.LBB8_10
.Ltmp524:
# %bb.9:                                #   in Loop: Header=BB8_2 Depth=1
	#DEBUG_VALUE: pool_a0f686644b3ebeae:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:out0 <- $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae_items:in0 <- $rax
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: pool:is_max <- 0
	#DEBUG_VALUE: pool:channels <- 3
	#DEBUG_VALUE: pool:i <- $r9
	#DEBUG_VALUE: pool:images <- $rax
	#DEBUG_VALUE: pool:out <- $rcx
	#DEBUG_VALUE: pool:indices <- 0
	#DEBUG_VALUE: count <- 3
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: tap <- 5
	#DEBUG_VALUE: pixel_of:tap <- 2
	#DEBUG_VALUE: c <- 3
	#DEBUG_VALUE: pixel_of:at <- undef
	#DEBUG_VALUE: column <- undef
	.cv_loc	38 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	addl	$1, %edi
	movl	%esi, %esi
	addq	%rbx, %rsi
	leaq	(%rsi,%rsi,4), %rsi
	addq	%rsi, %rdi
	leaq	(%rdi,%rdi,2), %rsi
.Ltmp525:
	#DEBUG_VALUE: seen <- undef
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: c <- 1
	.cv_loc	38 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movsd	(%rax,%rsi,4), %xmm5            # xmm5 = mem[0],zero
.Ltmp526:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	.cv_loc	38 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm5, %xmm6
.Ltmp527:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: c <- 2
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 64 32] undef
	addss	8(%rax,%rsi,4), %xmm4
.Ltmp528:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 64 32] $xmm4
	#DEBUG_VALUE: c <- 3
	jmp	.LBB8_10
.Ltmp529:
.LBB8_11:
	#DEBUG_VALUE: pool_a0f686644b3ebeae:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_a0f686644b3ebeae:last <- $r8
	#DEBUG_VALUE: pool_a0f686644b3ebeae:thread <- [DW_OP_LLVM_entry_value 1] $r9
	.cv_loc	36 1 212 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:212:0
	movaps	-16(%rbp), %xmm6                # 16-byte Reload
	.seh_startepilogue
	addq	$16, %rsp
	popq	%rbx
	popq	%rdi
	popq	%rsi
	popq	%r12
	popq	%r14
	popq	%r15
	popq	%rbp
	.seh_endepilogue
	retq
.Ltmp530:
.Lfunc_end8:
	.seh_endproc
                                        # -- End function
	.def	unpool_38ce68962b13076c;
	.scl	2;
	.type	32;
	.endef
	.section	.rdata,"dr"
	.p2align	2, 0x0                          # -- Begin function unpool_38ce68962b13076c
.LCPI9_0:
	.long	0x40c00000                      # float 6
	.text
	.globl	unpool_38ce68962b13076c
	.p2align	4
unpool_38ce68962b13076c:                # @unpool_38ce68962b13076c
.Lfunc_begin9:
	.cv_func_id 41
	.cv_loc	41 1 219 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:219:0
.seh_proc unpool_38ce68962b13076c
# %bb.0:
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- $r8
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- $r9
	pushq	%rbp
	.seh_pushreg %rbp
.Ltmp531:
	pushq	%r15
	.seh_pushreg %r15
	pushq	%r14
	.seh_pushreg %r14
	pushq	%r13
	.seh_pushreg %r13
	pushq	%r12
	.seh_pushreg %r12
	pushq	%rsi
	.seh_pushreg %rsi
	pushq	%rdi
	.seh_pushreg %rdi
	pushq	%rbx
	.seh_pushreg %rbx
	subq	$40, %rsp
	.seh_stackalloc 40
	leaq	32(%rsp), %rbp
	.seh_setframe %rbp, 32
	.seh_endprologue
.Ltmp532:
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- undef
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:first <- $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- $r8
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- undef
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_inline_site_id 42 within 41 inlined_at 1 219 0
	.cv_loc	42 1 215 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:215:0
	movl	%edx, %r11d
	movq	%r8, -32(%rbp)                  # 8-byte Spill
.Ltmp533:
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	cmpq	%r11, %r8
	jle	.LBB9_21
.Ltmp534:
# %bb.1:
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- $r9
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_loc	41 1 219 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:219:0
	movq	(%rcx), %rax
	movq	%rax, -24(%rbp)                 # 8-byte Spill
	movq	8(%rcx), %rax
	#DEBUG_VALUE: i <- $edx
	movq	%rax, (%rbp)                    # 8-byte Spill
	movss	.LCPI9_0(%rip), %xmm0           # xmm0 = [6.0E+0,0.0E+0,0.0E+0,0.0E+0]
	jmp	.LBB9_2
.Ltmp535:
	.p2align	4
.LBB9_20:                               #   in Loop: Header=BB9_2 Depth=1
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	.cv_loc	42 1 215 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:215:0
	movq	-8(%rbp), %rdx                  # 8-byte Reload
.Ltmp536:
	addl	$1, %edx
.Ltmp537:
	#DEBUG_VALUE: i <- $edx
	movq	%rdx, %r11
.Ltmp538:
	.cv_loc	42 1 215 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:215:0
	cmpq	%rdx, -32(%rbp)                 # 8-byte Folded Reload
	jle	.LBB9_21
.Ltmp539:
.LBB9_2:                                # =>This Loop Header: Depth=1
                                        #     Child Loop BB9_4 Depth 2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- $edx
	.cv_inline_site_id 43 within 42 inlined_at 1 216 0
	.cv_loc	43 1 131 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:131:0
	movl	%edx, %r9d
	movq	%r9, %rcx
	movl	$3435973837, %eax               # imm = 0xCCCCCCCD
	imulq	%rax, %rcx
	shrq	$34, %rcx
	leaq	(%rcx,%rcx,4), %r10
	movq	%r9, %rax
	subq	%r10, %rax
	cmpq	$1, %rax
	adcq	$0, %rax
	leal	(%rcx,%rcx,4), %r10d
	movq	%rdx, -8(%rbp)                  # 8-byte Spill
.Ltmp540:
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	movl	%edx, %esi
	subl	%r10d, %esi
.Ltmp541:
	#DEBUG_VALUE: unpool:column <- $esi
	cmpl	$1, %esi
	movl	%esi, %r8d
	adcl	$0, %r8d
	movq	%r8, -16(%rbp)                  # 8-byte Spill
	leaq	(%r11,%r11,2), %rdi
.Ltmp542:
	#DEBUG_VALUE: unpool:sums <- undef
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:down <- undef
	#DEBUG_VALUE: unpool:across <- undef
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:i <- $r11
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:row <- undef
	#DEBUG_VALUE: c <- 0
	movq	(%rbp), %r10                    # 8-byte Reload
.Ltmp543:
	.cv_loc	43 1 134 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:134:0
	movl	$0, 8(%r10,%rdi,4)
	movq	$0, (%r10,%rdi,4)
.Ltmp544:
	#DEBUG_VALUE: c <- undef
	.cv_loc	43 1 132 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:132:0
	imulq	$613566757, %rcx, %r10          # imm = 0x24924925
	shrq	$32, %r10
	leal	(,%r10,8), %r11d
.Ltmp545:
	subl	%r11d, %r10d
	leal	(%rcx,%r10), %edx
.Ltmp546:
	#DEBUG_VALUE: unpool:line <- $edx
	#DEBUG_VALUE: first_reader:pixel <- $edx
	#DEBUG_VALUE: divide_up:a <- [DW_OP_constu 1, DW_OP_minus, DW_OP_LLVM_convert 32 5, DW_OP_LLVM_convert 64 5, DW_OP_stack_value] $edx
	#DEBUG_VALUE: first_reader:axis <- undef
	#DEBUG_VALUE: divide_up:b <- 4
	.cv_inline_site_id 44 within 43 inlined_at 1 135 0
	.cv_inline_site_id 45 within 44 inlined_at 1 80 0
	.cv_loc	45 1 57 0                       # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:57:0
	addl	%ecx, %r10d
	addl	$2, %r10d
	shrl	$2, %r10d
.Ltmp547:
	#DEBUG_VALUE: y <- $r10d
	movl	%edx, %r13d
	shrl	$2, %r13d
.Ltmp548:
	.cv_loc	43 1 135 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:135:0
	cmpl	%r13d, %r10d
	ja	.LBB9_20
.Ltmp549:
# %bb.3:                                #   in Loop: Header=BB9_2 Depth=1
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:column <- $esi
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $edx
	#DEBUG_VALUE: y <- $r10d
	movl	$3558687189, %r10d              # imm = 0xD41D41D5
.Ltmp550:
	imulq	%r10, %r9
	shrq	$32, %r9
	movq	-8(%rbp), %r10                  # 8-byte Reload
                                        # kill: def $r10d killed $r10d killed $r10 def $r10
	subl	%r9d, %r10d
	shrl	%r10d
	addl	%r9d, %r10d
	shrl	$5, %r10d
	leal	(,%r10,8), %r9d
	imulq	$120, %r10, %rbx
                                        # kill: def $r10d killed $r10d killed $r10 def $r10
	subl	%r9d, %r10d
	leal	(%rcx,%r10), %r14d
	addl	$2, %r14d
	movl	%r14d, %r15d
	shrl	$2, %r15d
	andl	$-4, %r14d
	addq	-24(%rbp), %rbx                 # 8-byte Folded Reload
	imulq	$60, %r15, %rcx
	addq	$-1, %r15
	leaq	(%rax,%rax,2), %rax
	leaq	(%rcx,%rax,4), %r12
	movq	-16(%rbp), %r8                  # 8-byte Reload
	leaq	-1(%r8), %rcx
	movq	(%rbp), %rax                    # 8-byte Reload
	leaq	(%rax,%rdi,4), %r9
.Ltmp551:
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:row <- undef
	leal	-1(%r8), %r11d
	cmpl	$3, %esi
	movl	$3, %eax
	cmovael	%eax, %esi
.Ltmp552:
	leal	1(%rsi), %r10d
	movl	%edx, %eax
	movq	%rcx, %rdx
.Ltmp553:
	#DEBUG_VALUE: unpool:line <- $eax
	movl	%r13d, %ecx
	leaq	1(%r8), %rdi
	addq	$2, %r8
	xorps	%xmm1, %xmm1
	xorps	%xmm2, %xmm2
	xorps	%xmm3, %xmm3
	jmp	.LBB9_4
.Ltmp554:
	.p2align	4
.LBB9_19:                               #   in Loop: Header=BB9_4 Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	#DEBUG_VALUE: y <- undef
	addq	$1, %r15
	addq	$4, %r14
	addq	$60, %r12
	cmpq	%rcx, %r15
	jae	.LBB9_20
.Ltmp555:
.LBB9_4:                                #   Parent Loop BB9_2 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	.cv_loc	43 1 136 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:136:0
	cmpl	%r10d, %r11d
.Ltmp556:
	#DEBUG_VALUE: y <- undef
	#DEBUG_VALUE: first_reader:axis <- undef
	#DEBUG_VALUE: divide_up:b <- 1
	#DEBUG_VALUE: x <- $r11d
	ja	.LBB9_19
.Ltmp557:
# %bb.5:                                #   in Loop: Header=BB9_4 Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	#DEBUG_VALUE: x <- $r11d
	.cv_loc	43 1 138 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:138:0
	cmpq	%rax, %r14
.Ltmp558:
	#DEBUG_VALUE: x <- $rdx
	#DEBUG_VALUE: tap_down <- undef
	#DEBUG_VALUE: tap_across <- [DW_OP_LLVM_arg 0, DW_OP_plus_uconst 1, DW_OP_LLVM_arg 1, DW_OP_minus, DW_OP_stack_value] undef, undef
	ja	.LBB9_7
.Ltmp559:
# %bb.6:                                #   in Loop: Header=BB9_4 Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	#DEBUG_VALUE: x <- $rdx
	#DEBUG_VALUE: at <- undef
	#DEBUG_VALUE: tap <- undef
	#DEBUG_VALUE: area <- 6.000000e+00
	#DEBUG_VALUE: c <- 0
	.cv_loc	43 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	-12(%rbx,%r12), %xmm4           # xmm4 = mem[0],zero,zero,zero
.Ltmp560:
	#DEBUG_VALUE: share <- $xmm4
	.cv_loc	43 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm4
.Ltmp561:
	addss	%xmm4, %xmm3
	movss	%xmm3, (%r9)
.Ltmp562:
	#DEBUG_VALUE: c <- 1
	.cv_loc	43 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	-8(%rbx,%r12), %xmm4            # xmm4 = mem[0],zero,zero,zero
.Ltmp563:
	#DEBUG_VALUE: share <- $xmm4
	.cv_loc	43 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm4
.Ltmp564:
	addss	%xmm4, %xmm2
	movss	%xmm2, 4(%r9)
.Ltmp565:
	#DEBUG_VALUE: c <- 2
	.cv_loc	43 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	-4(%rbx,%r12), %xmm4            # xmm4 = mem[0],zero,zero,zero
.Ltmp566:
	#DEBUG_VALUE: share <- $xmm4
	.cv_loc	43 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm4
.Ltmp567:
	addss	%xmm4, %xmm1
	movss	%xmm1, 8(%r9)
.Ltmp568:
	#DEBUG_VALUE: c <- 3
.LBB9_7:                                #   in Loop: Header=BB9_4 Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	#DEBUG_VALUE: x <- $rdx
	.cv_loc	43 1 136 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:136:0
	cmpq	%r10, %rdx
.Ltmp569:
	#DEBUG_VALUE: x <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	jae	.LBB9_19
.Ltmp570:
# %bb.8:                                #   in Loop: Header=BB9_4 Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	#DEBUG_VALUE: x <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	.cv_loc	43 1 138 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:138:0
	cmpq	%rax, %r14
	#DEBUG_VALUE: x <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
.Ltmp571:
	#DEBUG_VALUE: tap_down <- undef
	#DEBUG_VALUE: tap_across <- [DW_OP_LLVM_arg 0, DW_OP_plus_uconst 1, DW_OP_LLVM_arg 1, DW_OP_minus, DW_OP_stack_value] undef, undef
	ja	.LBB9_10
.Ltmp572:
# %bb.9:                                #   in Loop: Header=BB9_4 Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	#DEBUG_VALUE: x <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: at <- undef
	#DEBUG_VALUE: tap <- undef
	#DEBUG_VALUE: area <- 6.000000e+00
	#DEBUG_VALUE: c <- 0
	.cv_loc	43 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	(%rbx,%r12), %xmm4              # xmm4 = mem[0],zero,zero,zero
.Ltmp573:
	#DEBUG_VALUE: share <- $xmm4
	.cv_loc	43 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm4
.Ltmp574:
	addss	%xmm4, %xmm3
	movss	%xmm3, (%r9)
.Ltmp575:
	#DEBUG_VALUE: c <- 1
	.cv_loc	43 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	4(%rbx,%r12), %xmm4             # xmm4 = mem[0],zero,zero,zero
.Ltmp576:
	#DEBUG_VALUE: share <- $xmm4
	.cv_loc	43 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm4
.Ltmp577:
	addss	%xmm4, %xmm2
	movss	%xmm2, 4(%r9)
.Ltmp578:
	#DEBUG_VALUE: c <- 2
	.cv_loc	43 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	8(%rbx,%r12), %xmm4             # xmm4 = mem[0],zero,zero,zero
.Ltmp579:
	#DEBUG_VALUE: share <- $xmm4
	.cv_loc	43 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm4
.Ltmp580:
	addss	%xmm4, %xmm1
	movss	%xmm1, 8(%r9)
.Ltmp581:
	#DEBUG_VALUE: c <- 3
.LBB9_10:                               #   in Loop: Header=BB9_4 Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	#DEBUG_VALUE: x <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref] $rbp
	.cv_loc	43 1 136 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:136:0
	cmpl	%esi, -16(%rbp)                 # 4-byte Folded Reload
.Ltmp582:
	#DEBUG_VALUE: x <- $rdi
	ja	.LBB9_19
.Ltmp583:
# %bb.11:                               #   in Loop: Header=BB9_4 Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	#DEBUG_VALUE: x <- $rdi
	.cv_loc	43 1 138 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:138:0
	cmpq	%rax, %r14
	#DEBUG_VALUE: x <- $rdi
.Ltmp584:
	#DEBUG_VALUE: tap_down <- undef
	#DEBUG_VALUE: tap_across <- [DW_OP_LLVM_arg 0, DW_OP_plus_uconst 1, DW_OP_LLVM_arg 1, DW_OP_minus, DW_OP_stack_value] undef, undef
	ja	.LBB9_13
.Ltmp585:
# %bb.12:                               #   in Loop: Header=BB9_4 Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	#DEBUG_VALUE: x <- $rdi
	#DEBUG_VALUE: at <- undef
	#DEBUG_VALUE: tap <- undef
	#DEBUG_VALUE: area <- 6.000000e+00
	#DEBUG_VALUE: c <- 0
	.cv_loc	43 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	12(%rbx,%r12), %xmm4            # xmm4 = mem[0],zero,zero,zero
.Ltmp586:
	#DEBUG_VALUE: share <- $xmm4
	.cv_loc	43 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm4
.Ltmp587:
	addss	%xmm4, %xmm3
	movss	%xmm3, (%r9)
.Ltmp588:
	#DEBUG_VALUE: c <- 1
	.cv_loc	43 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	16(%rbx,%r12), %xmm4            # xmm4 = mem[0],zero,zero,zero
.Ltmp589:
	#DEBUG_VALUE: share <- $xmm4
	.cv_loc	43 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm4
.Ltmp590:
	addss	%xmm4, %xmm2
	movss	%xmm2, 4(%r9)
.Ltmp591:
	#DEBUG_VALUE: c <- 2
	.cv_loc	43 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	20(%rbx,%r12), %xmm4            # xmm4 = mem[0],zero,zero,zero
.Ltmp592:
	#DEBUG_VALUE: share <- $xmm4
	.cv_loc	43 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm4
.Ltmp593:
	addss	%xmm4, %xmm1
	movss	%xmm1, 8(%r9)
.Ltmp594:
	#DEBUG_VALUE: c <- 3
.LBB9_13:                               #   in Loop: Header=BB9_4 Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	#DEBUG_VALUE: x <- $rdi
	.cv_loc	43 1 136 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:136:0
	cmpq	%r10, %rdi
.Ltmp595:
	#DEBUG_VALUE: x <- $r8
	jae	.LBB9_19
.Ltmp596:
# %bb.14:                               #   in Loop: Header=BB9_4 Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	#DEBUG_VALUE: x <- $r8
	.cv_loc	43 1 138 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:138:0
	cmpq	%rax, %r14
	#DEBUG_VALUE: x <- $r8
.Ltmp597:
	#DEBUG_VALUE: tap_down <- undef
	#DEBUG_VALUE: tap_across <- [DW_OP_LLVM_arg 0, DW_OP_plus_uconst 1, DW_OP_LLVM_arg 1, DW_OP_minus, DW_OP_stack_value] undef, undef
	ja	.LBB9_16
.Ltmp598:
# %bb.15:                               #   in Loop: Header=BB9_4 Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	#DEBUG_VALUE: x <- $r8
	#DEBUG_VALUE: at <- undef
	#DEBUG_VALUE: tap <- undef
	#DEBUG_VALUE: area <- 6.000000e+00
	#DEBUG_VALUE: c <- 0
	.cv_loc	43 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	24(%rbx,%r12), %xmm4            # xmm4 = mem[0],zero,zero,zero
.Ltmp599:
	#DEBUG_VALUE: share <- $xmm4
	.cv_loc	43 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm4
.Ltmp600:
	addss	%xmm4, %xmm3
	movss	%xmm3, (%r9)
.Ltmp601:
	#DEBUG_VALUE: c <- 1
	.cv_loc	43 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	28(%rbx,%r12), %xmm4            # xmm4 = mem[0],zero,zero,zero
.Ltmp602:
	#DEBUG_VALUE: share <- $xmm4
	.cv_loc	43 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm4
.Ltmp603:
	addss	%xmm4, %xmm2
	movss	%xmm2, 4(%r9)
.Ltmp604:
	#DEBUG_VALUE: c <- 2
	.cv_loc	43 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	32(%rbx,%r12), %xmm4            # xmm4 = mem[0],zero,zero,zero
.Ltmp605:
	#DEBUG_VALUE: share <- $xmm4
	.cv_loc	43 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm4
.Ltmp606:
	addss	%xmm4, %xmm1
	movss	%xmm1, 8(%r9)
.Ltmp607:
	#DEBUG_VALUE: c <- 3
.LBB9_16:                               #   in Loop: Header=BB9_4 Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	#DEBUG_VALUE: x <- $r8
	#DEBUG_VALUE: x <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref, DW_OP_plus_uconst 3, DW_OP_stack_value] $rbp
	.cv_loc	43 1 136 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:136:0
	cmpq	%r10, %r8
	jae	.LBB9_19
.Ltmp608:
# %bb.17:                               #   in Loop: Header=BB9_4 Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	#DEBUG_VALUE: x <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref, DW_OP_plus_uconst 3, DW_OP_stack_value] $rbp
	cmpq	%rax, %r14
	ja	.LBB9_19
.Ltmp609:
# %bb.18:                               #   in Loop: Header=BB9_4 Depth=2
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:out0 <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:last <- [DW_OP_constu 32, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool_38ce68962b13076c_items:in0 <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: i <- [DW_OP_constu 8, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:sums <- $r9
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:channels <- 3
	#DEBUG_VALUE: unpool:gradient <- [DW_OP_constu 24, DW_OP_minus, DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:out <- [DW_OP_deref] $rbp
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- $eax
	#DEBUG_VALUE: x <- [DW_OP_constu 16, DW_OP_minus, DW_OP_deref, DW_OP_plus_uconst 3, DW_OP_stack_value] $rbp
	#DEBUG_VALUE: at <- undef
	#DEBUG_VALUE: tap <- undef
	#DEBUG_VALUE: area <- 6.000000e+00
	#DEBUG_VALUE: c <- 0
	.cv_loc	43 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	36(%rbx,%r12), %xmm4            # xmm4 = mem[0],zero,zero,zero
.Ltmp610:
	#DEBUG_VALUE: share <- $xmm4
	.cv_loc	43 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm4
.Ltmp611:
	addss	%xmm4, %xmm3
	movss	%xmm3, (%r9)
.Ltmp612:
	#DEBUG_VALUE: c <- 1
	.cv_loc	43 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	40(%rbx,%r12), %xmm4            # xmm4 = mem[0],zero,zero,zero
.Ltmp613:
	#DEBUG_VALUE: share <- $xmm4
	.cv_loc	43 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm4
.Ltmp614:
	addss	%xmm4, %xmm2
	movss	%xmm2, 4(%r9)
.Ltmp615:
	#DEBUG_VALUE: c <- 2
	.cv_loc	43 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	44(%rbx,%r12), %xmm4            # xmm4 = mem[0],zero,zero,zero
.Ltmp616:
	#DEBUG_VALUE: share <- $xmm4
	.cv_loc	43 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm4
.Ltmp617:
	addss	%xmm4, %xmm1
	movss	%xmm1, 8(%r9)
.Ltmp618:
	#DEBUG_VALUE: c <- 3
	jmp	.LBB9_19
.Ltmp619:
.LBB9_21:
	#DEBUG_VALUE: unpool_38ce68962b13076c:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_38ce68962b13076c:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_38ce68962b13076c:last <- [DW_OP_constu 32, DW_OP_minus] [$rbp+0]
	#DEBUG_VALUE: unpool_38ce68962b13076c:thread <- [DW_OP_LLVM_entry_value 1] $r9
	.cv_loc	41 1 219 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:219:0
	.seh_startepilogue
	addq	$40, %rsp
	popq	%rbx
	popq	%rdi
	popq	%rsi
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	popq	%rbp
	.seh_endepilogue
	retq
.Ltmp620:
.Lfunc_end9:
	.seh_endproc
                                        # -- End function
	.def	pool_795829c349f0fdb6;
	.scl	2;
	.type	32;
	.endef
	.section	.rdata,"dr"
	.p2align	4, 0x0                          # -- Begin function pool_795829c349f0fdb6
.LCPI10_0:
	.long	0x43880000                      # float 272
	.long	0x43880000                      # float 272
	.zero	4
	.zero	4
	.text
	.globl	pool_795829c349f0fdb6
	.p2align	4
pool_795829c349f0fdb6:                  # @pool_795829c349f0fdb6
.Lfunc_begin10:
	.cv_func_id 46
	.cv_loc	46 1 226 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:226:0
.seh_proc pool_795829c349f0fdb6
# %bb.0:
	#DEBUG_VALUE: pool_795829c349f0fdb6:arguments <- $rcx
	#DEBUG_VALUE: pool_795829c349f0fdb6:first <- $rdx
	#DEBUG_VALUE: pool_795829c349f0fdb6:last <- $r8
	#DEBUG_VALUE: pool_795829c349f0fdb6:thread <- $r9
	pushq	%rbp
	.seh_pushreg %rbp
.Ltmp621:
	pushq	%rsi
	.seh_pushreg %rsi
	pushq	%rdi
	.seh_pushreg %rdi
	pushq	%rbx
	.seh_pushreg %rbx
	movq	%rsp, %rbp
	.seh_setframe %rbp, 0
	.seh_endprologue
.Ltmp622:
	#DEBUG_VALUE: pool_795829c349f0fdb6_items:out0 <- undef
	#DEBUG_VALUE: pool_795829c349f0fdb6_items:first <- $rdx
	#DEBUG_VALUE: pool_795829c349f0fdb6_items:last <- $r8
	#DEBUG_VALUE: pool_795829c349f0fdb6_items:in0 <- undef
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_inline_site_id 47 within 46 inlined_at 1 226 0
	.cv_loc	47 1 222 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:222:0
	movl	%edx, %eax
	cmpq	%rax, %r8
	jle	.LBB10_5
.Ltmp623:
# %bb.1:
	#DEBUG_VALUE: pool_795829c349f0fdb6:arguments <- $rcx
	#DEBUG_VALUE: pool_795829c349f0fdb6:first <- $rdx
	#DEBUG_VALUE: pool_795829c349f0fdb6:last <- $r8
	#DEBUG_VALUE: pool_795829c349f0fdb6:thread <- $r9
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_loc	46 1 226 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:226:0
	movq	(%rcx), %r9
.Ltmp624:
	#DEBUG_VALUE: pool_795829c349f0fdb6:thread <- [DW_OP_LLVM_entry_value 1] $r9
	movq	8(%rcx), %rcx
.Ltmp625:
	#DEBUG_VALUE: pool_795829c349f0fdb6:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: i <- $edx
	movaps	.LCPI10_0(%rip), %xmm0          # xmm0 = [2.72E+2,2.72E+2,u,u]
.Ltmp626:
	.p2align	4
.LBB10_2:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB10_3 Depth 2
	#DEBUG_VALUE: pool_795829c349f0fdb6:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_795829c349f0fdb6:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_795829c349f0fdb6:last <- $r8
	#DEBUG_VALUE: pool_795829c349f0fdb6:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_795829c349f0fdb6_items:out0 <- $rcx
	#DEBUG_VALUE: pool_795829c349f0fdb6_items:last <- $r8
	#DEBUG_VALUE: pool_795829c349f0fdb6_items:in0 <- $r9
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: start <- undef
	#DEBUG_VALUE: count <- 2
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] 0.000000e+00
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] 0.000000e+00
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] 0
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] 0
	movq	%rax, %r10
	shlq	$4, %r10
	addq	%rax, %r10
	xorps	%xmm1, %xmm1
	xorl	%r11d, %r11d
	xorl	%esi, %esi
.Ltmp627:
	.p2align	4
.LBB10_3:                               #   Parent Loop BB10_2 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	#DEBUG_VALUE: pool_795829c349f0fdb6:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_795829c349f0fdb6:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_795829c349f0fdb6:last <- $r8
	#DEBUG_VALUE: pool_795829c349f0fdb6:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_795829c349f0fdb6_items:out0 <- $rcx
	#DEBUG_VALUE: pool_795829c349f0fdb6_items:last <- $r8
	#DEBUG_VALUE: pool_795829c349f0fdb6_items:in0 <- $r9
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: count <- 2
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: tap <- $esi
	#DEBUG_VALUE: line <- [DW_OP_constu 4, DW_OP_shr, DW_OP_stack_value] $esi
	#DEBUG_VALUE: column <- [DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $esi
	.cv_inline_site_id 48 within 47 inlined_at 1 223 0
	.cv_loc	48 1 108 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:108:0
	movl	%esi, %edi
	shrl	$4, %edi
.Ltmp628:
	#DEBUG_VALUE: line <- $edi
	.cv_loc	48 1 111 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:111:0
	addq	%r10, %rdi
.Ltmp629:
	movl	%r11d, %ebx
	andl	$28, %ebx
	shlq	$7, %rdi
	addq	%r9, %rdi
.Ltmp630:
	#DEBUG_VALUE: value <- undef
	#DEBUG_VALUE: wins <- undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: c <- 1
	#DEBUG_VALUE: seen <- undef
	.cv_loc	48 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movsd	(%rdi,%rbx,4), %xmm2            # xmm2 = mem[0],zero
.Ltmp631:
	#DEBUG_VALUE: c <- 2
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: tap <- [DW_OP_constu 1, DW_OP_or, DW_OP_stack_value] $esi
	#DEBUG_VALUE: line <- [DW_OP_constu 1, DW_OP_or, DW_OP_constu 4, DW_OP_shr, DW_OP_stack_value] $esi
	#DEBUG_VALUE: column <- [DW_OP_constu 1, DW_OP_or, DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $esi
	#DEBUG_VALUE: line <- undef
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 0 32] undef
	#DEBUG_VALUE: c <- 1
	.cv_loc	48 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm1, %xmm2
	.cv_loc	48 1 113 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:113:0
	movsd	8(%rdi,%rbx,4), %xmm1           # xmm1 = mem[0],zero
.Ltmp632:
	#DEBUG_VALUE: chosen <- [DW_OP_LLVM_fragment 32 32] undef
	.cv_loc	48 1 116 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:116:0
	addps	%xmm2, %xmm1
.Ltmp633:
	#DEBUG_VALUE: made <- [DW_OP_LLVM_fragment 32 32] undef
	#DEBUG_VALUE: c <- 2
	.cv_loc	48 1 107 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:107:0
	addl	$2, %esi
.Ltmp634:
	#DEBUG_VALUE: tap <- $esi
	.cv_loc	48 1 107 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:107:0
	addl	$4, %r11d
	cmpl	$544, %r11d                     # imm = 0x220
	jne	.LBB10_3
.Ltmp635:
# %bb.4:                                #   in Loop: Header=BB10_2 Depth=1
	#DEBUG_VALUE: pool_795829c349f0fdb6:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_795829c349f0fdb6:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_795829c349f0fdb6:last <- $r8
	#DEBUG_VALUE: pool_795829c349f0fdb6:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: pool_795829c349f0fdb6_items:out0 <- $rcx
	#DEBUG_VALUE: pool_795829c349f0fdb6_items:last <- $r8
	#DEBUG_VALUE: pool_795829c349f0fdb6_items:in0 <- $r9
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: count <- 2
	#DEBUG_VALUE: c <- 0
	.cv_loc	48 1 121 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:121:0
	divps	%xmm0, %xmm1
.Ltmp636:
	#DEBUG_VALUE: c <- 1
	movlps	%xmm1, (%rcx,%rax,8)
.Ltmp637:
	#DEBUG_VALUE: c <- 2
	#DEBUG_VALUE: start <- undef
	.cv_loc	47 1 222 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:222:0
	addl	$1, %edx
.Ltmp638:
	#DEBUG_VALUE: i <- $edx
	movq	%rdx, %rax
.Ltmp639:
	.cv_loc	47 1 222 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:222:0
	cmpq	%rdx, %r8
	jg	.LBB10_2
.Ltmp640:
.LBB10_5:
	#DEBUG_VALUE: pool_795829c349f0fdb6:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: pool_795829c349f0fdb6:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: pool_795829c349f0fdb6:last <- $r8
	#DEBUG_VALUE: pool_795829c349f0fdb6:thread <- [DW_OP_LLVM_entry_value 1] $r9
	.cv_loc	46 1 226 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:226:0
	.seh_startepilogue
	popq	%rbx
	popq	%rdi
	popq	%rsi
	popq	%rbp
	.seh_endepilogue
	retq
.Ltmp641:
.Lfunc_end10:
	.seh_endproc
                                        # -- End function
	.def	unpool_d9c24daa6eec3fb5;
	.scl	2;
	.type	32;
	.endef
	.section	.rdata,"dr"
	.p2align	2, 0x0                          # -- Begin function unpool_d9c24daa6eec3fb5
.LCPI11_0:
	.long	0x43880000                      # float 272
	.text
	.globl	unpool_d9c24daa6eec3fb5
	.p2align	4
unpool_d9c24daa6eec3fb5:                # @unpool_d9c24daa6eec3fb5
.Lfunc_begin11:
	.cv_func_id 49
	.cv_loc	49 1 233 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:233:0
.seh_proc unpool_d9c24daa6eec3fb5
# %bb.0:
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:arguments <- $rcx
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:first <- $rdx
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:last <- $r8
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:thread <- $r9
	pushq	%rbp
	.seh_pushreg %rbp
	movq	%rsp, %rbp
	.seh_setframe %rbp, 0
	.seh_endprologue
.Ltmp642:
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5_items:out0 <- undef
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5_items:first <- $rdx
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5_items:last <- $r8
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5_items:in0 <- undef
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_inline_site_id 50 within 49 inlined_at 1 233 0
	.cv_loc	50 1 229 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:229:0
	movl	%edx, %eax
	cmpq	%rax, %r8
	jle	.LBB11_3
.Ltmp643:
# %bb.1:
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:arguments <- $rcx
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:first <- $rdx
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:last <- $r8
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:thread <- $r9
	#DEBUG_VALUE: i <- [DW_OP_LLVM_convert 64 7, DW_OP_LLVM_convert 32 7, DW_OP_stack_value] $rdx
	.cv_loc	49 1 233 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:233:0
	movq	(%rcx), %r9
.Ltmp644:
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:thread <- [DW_OP_LLVM_entry_value 1] $r9
	movq	8(%rcx), %rcx
.Ltmp645:
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: i <- $edx
	movl	$4042322161, %r10d              # imm = 0xF0F0F0F1
	movss	.LCPI11_0(%rip), %xmm0          # xmm0 = [2.72E+2,0.0E+0,0.0E+0,0.0E+0]
	xorps	%xmm1, %xmm1
.Ltmp646:
	.p2align	4
.LBB11_2:                               # =>This Inner Loop Header: Depth=1
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:last <- $r8
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:thread <- [DW_OP_LLVM_entry_value 1] $r9
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5_items:out0 <- $rcx
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5_items:last <- $r8
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5_items:in0 <- $r9
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: unpool:sums <- undef
	#DEBUG_VALUE: i <- $edx
	#DEBUG_VALUE: unpool:is_max <- 0
	#DEBUG_VALUE: unpool:down <- undef
	#DEBUG_VALUE: unpool:across <- undef
	#DEBUG_VALUE: unpool:channels <- 2
	#DEBUG_VALUE: unpool:i <- $rax
	#DEBUG_VALUE: unpool:gradient <- $r9
	#DEBUG_VALUE: unpool:out <- $rcx
	#DEBUG_VALUE: unpool:indices <- 0
	#DEBUG_VALUE: unpool:line <- undef
	#DEBUG_VALUE: unpool:column <- [DW_OP_constu 15, DW_OP_and, DW_OP_stack_value] $edx
	#DEBUG_VALUE: c <- 0
	.cv_inline_site_id 51 within 50 inlined_at 1 230 0
	.cv_loc	51 1 134 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:134:0
	movq	$0, (%rcx,%rax,8)
.Ltmp647:
	#DEBUG_VALUE: c <- undef
	.cv_loc	51 1 131 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:131:0
	movl	%edx, %r11d
	imulq	%r10, %r11
.Ltmp648:
	#DEBUG_VALUE: y <- undef
	#DEBUG_VALUE: unpool:row <- undef
	#DEBUG_VALUE: x <- undef
	#DEBUG_VALUE: tap_down <- undef
	#DEBUG_VALUE: tap_across <- undef
	#DEBUG_VALUE: at <- undef
	#DEBUG_VALUE: tap <- undef
	#DEBUG_VALUE: area <- 2.720000e+02
	#DEBUG_VALUE: c <- 0
	#DEBUG_VALUE: c <- 0
	.cv_loc	51 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	shrq	$37, %r11
	andl	$-8, %r11d
	movss	(%r9,%r11), %xmm2               # xmm2 = mem[0],zero,zero,zero
.Ltmp649:
	#DEBUG_VALUE: share <- $xmm2
	.cv_loc	51 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm2
.Ltmp650:
	addss	%xmm1, %xmm2
	movss	%xmm2, (%rcx,%rax,8)
.Ltmp651:
	#DEBUG_VALUE: c <- 1
	.cv_loc	51 1 143 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:143:0
	movss	4(%r9,%r11), %xmm2              # xmm2 = mem[0],zero,zero,zero
.Ltmp652:
	#DEBUG_VALUE: share <- $xmm2
	.cv_loc	51 1 144 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:144:0
	divss	%xmm0, %xmm2
.Ltmp653:
	addss	%xmm1, %xmm2
	movss	%xmm2, 4(%rcx,%rax,8)
.Ltmp654:
	#DEBUG_VALUE: c <- 2
	.cv_loc	50 1 229 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:229:0
	addl	$1, %edx
.Ltmp655:
	#DEBUG_VALUE: i <- $edx
	movq	%rdx, %rax
.Ltmp656:
	.cv_loc	50 1 229 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:229:0
	cmpq	%rdx, %r8
	ja	.LBB11_2
.Ltmp657:
.LBB11_3:
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:arguments <- [DW_OP_LLVM_entry_value 1] $rcx
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:first <- [DW_OP_LLVM_entry_value 1] $rdx
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:last <- $r8
	#DEBUG_VALUE: unpool_d9c24daa6eec3fb5:thread <- [DW_OP_LLVM_entry_value 1] $r9
	.cv_loc	49 1 233 0                      # /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:233:0
	.seh_startepilogue
	popq	%rbp
	.seh_endepilogue
	retq
.Ltmp658:
.Lfunc_end11:
	.seh_endproc
                                        # -- End function
	.section	.drectve,"yni"
	.ascii	" -export:pool_9684a7060284e29c"
	.ascii	" -export:unpool_99f5585f80221982"
	.ascii	" -export:pool_0c2cf254bd2191a7"
	.ascii	" -export:unpool_ff6c8e777942f571"
	.ascii	" -export:pool_5fd817a28130ef45"
	.ascii	" -export:unpool_72f6215391c46f5a"
	.ascii	" -export:pool_eae21ca13c9da049"
	.ascii	" -export:unpool_16359a221c24c220"
	.ascii	" -export:pool_a0f686644b3ebeae"
	.ascii	" -export:unpool_38ce68962b13076c"
	.ascii	" -export:pool_795829c349f0fdb6"
	.ascii	" -export:unpool_d9c24daa6eec3fb5"
	.section	.debug$S,"dr"
	.p2align	2, 0x0
	.long	4                               # Debug section magic
	.long	241
	.long	.Ltmp660-.Ltmp659               # Subsection size
.Ltmp659:
	.short	.Ltmp662-.Ltmp661               # Record length
.Ltmp661:
	.short	4353                            # Record kind: S_OBJNAME
	.long	0                               # Signature
	.asciz	"/tmp/mininet-tests-q60qgl8t/zig/tmp/2207202ec710d544--.s" # Object name
	.p2align	2, 0x0
.Ltmp662:
	.short	.Ltmp664-.Ltmp663               # Record length
.Ltmp663:
	.short	4412                            # Record kind: S_COMPILE3
	.long	0                               # Flags and language
	.short	208                             # CPUType
	.short	22                              # Frontend version
	.short	1
	.short	8
	.short	0
	.short	22018                           # Backend version
	.short	0
	.short	0
	.short	0
	.asciz	"clang version 22.1.8"          # Null-terminated compiler version string
	.p2align	2, 0x0
.Ltmp664:
.Ltmp660:
	.p2align	2, 0x0
	.long	246                             # Inlinee lines subsection
	.long	.Ltmp666-.Ltmp665               # Subsection size
.Ltmp665:
	.long	0                               # Inlinee lines signature

                                        # Inlined function pool_9684a7060284e29c_items starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:151
	.long	4098                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	151                             # Starting line number

                                        # Inlined function pool starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:98
	.long	4108                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	98                              # Starting line number

                                        # Inlined function pixel_of starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:69
	.long	4111                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	69                              # Starting line number

                                        # Inlined function unpool_99f5585f80221982_items starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:158
	.long	4114                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	158                             # Starting line number

                                        # Inlined function unpool starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:129
	.long	4119                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	129                             # Starting line number

                                        # Inlined function first_reader starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:79
	.long	4122                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	79                              # Starting line number

                                        # Inlined function divide_up starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:57
	.long	4125                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	57                              # Starting line number

                                        # Inlined function pool_0c2cf254bd2191a7_items starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:165
	.long	4126                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	165                             # Starting line number

                                        # Inlined function unpool_ff6c8e777942f571_items starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:172
	.long	4127                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	172                             # Starting line number

                                        # Inlined function pool_5fd817a28130ef45_items starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:179
	.long	4130                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	179                             # Starting line number

                                        # Inlined function unpool_72f6215391c46f5a_items starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:186
	.long	4133                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	186                             # Starting line number

                                        # Inlined function pool_eae21ca13c9da049_items starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:193
	.long	4136                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	193                             # Starting line number

                                        # Inlined function unpool_16359a221c24c220_items starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:200
	.long	4137                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	200                             # Starting line number

                                        # Inlined function pool_a0f686644b3ebeae_items starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:207
	.long	4138                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	207                             # Starting line number

                                        # Inlined function unpool_38ce68962b13076c_items starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:214
	.long	4139                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	214                             # Starting line number

                                        # Inlined function pool_795829c349f0fdb6_items starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:221
	.long	4140                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	221                             # Starting line number

                                        # Inlined function unpool_d9c24daa6eec3fb5_items starts at /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c:228
	.long	4141                            # Type index of inlined function
	.cv_filechecksumoffset	1               # Offset into filechecksum table
	.long	228                             # Starting line number
.Ltmp666:
	.p2align	2, 0x0
	.long	241                             # Symbol subsection for pool_9684a7060284e29c
	.long	.Ltmp668-.Ltmp667               # Subsection size
.Ltmp667:
	.short	.Ltmp670-.Ltmp669               # Record length
.Ltmp669:
	.short	4423                            # Record kind: S_GPROC32_ID
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	0                               # PtrNext
	.long	.Lfunc_end0-pool_9684a7060284e29c # Code size
	.long	0                               # Offset after prologue
	.long	0                               # Offset before epilogue
	.long	4152                            # Function type index
	.secrel32	pool_9684a7060284e29c   # Function section relative address
	.secidx	pool_9684a7060284e29c           # Function section index
	.byte	129                             # Flags
	.asciz	"pool_9684a7060284e29c"         # Function name
	.p2align	2, 0x0
.Ltmp670:
	.short	.Ltmp672-.Ltmp671               # Record length
.Ltmp671:
	.short	4114                            # Record kind: S_FRAMEPROC
	.long	240                             # FrameSize
	.long	0                               # Padding
	.long	0                               # Offset of padding
	.long	56                              # Bytes of callee saved registers
	.long	0                               # Exception handler offset
	.short	0                               # Exception handler section
	.long	1220608                         # Flags (defines frame register)
	.p2align	2, 0x0
.Ltmp672:
	.short	.Ltmp674-.Ltmp673               # Record length
.Ltmp673:
	.short	4456                            # Record kind: S_INLINEES
	.long	1                               # Count
	.long	4098                            # Inlinee
	.p2align	2, 0x0
.Ltmp674:
	.short	.Ltmp676-.Ltmp675               # Record length
.Ltmp675:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	1                               # Flags
	.asciz	"arguments"
	.p2align	2, 0x0
.Ltmp676:
	.cv_def_range	 .Lfunc_begin0 .Ltmp7, reg, 330
	.short	.Ltmp678-.Ltmp677               # Record length
.Ltmp677:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp678:
	.cv_def_range	 .Lfunc_begin0 .Ltmp8, reg, 331
	.short	.Ltmp680-.Ltmp679               # Record length
.Ltmp679:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp680:
	.cv_def_range	 .Lfunc_begin0 .Ltmp3, reg, 336
	.cv_def_range	 .Ltmp3 .Lfunc_end0, frame_ptr_rel, -104
	.short	.Ltmp682-.Ltmp681               # Record length
.Ltmp681:
	.short	4414                            # Record kind: S_LOCAL
	.long	4144                            # TypeIndex
	.short	1                               # Flags
	.asciz	"thread"
	.p2align	2, 0x0
.Ltmp682:
	.cv_def_range	 .Lfunc_begin0 .Ltmp2, reg, 337
	.short	.Ltmp684-.Ltmp683               # Record length
.Ltmp683:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4098                            # Inlinee type index
	.cv_inline_linetable	1 1 151 .Lfunc_begin0 .Lfunc_end0
	.p2align	2, 0x0
.Ltmp684:
	.short	.Ltmp686-.Ltmp685               # Record length
.Ltmp685:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp686:
	.cv_def_range	 .Ltmp1 .Ltmp8, reg, 331
	.short	.Ltmp688-.Ltmp687               # Record length
.Ltmp687:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp688:
	.cv_def_range	 .Ltmp1 .Ltmp3, reg, 336
	.cv_def_range	 .Ltmp3 .Ltmp64, frame_ptr_rel, -104
	.short	.Ltmp690-.Ltmp689               # Record length
.Ltmp689:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"in0"
	.p2align	2, 0x0
.Ltmp690:
	.cv_def_range	 .Ltmp5 .Ltmp64, reg, 328
	.short	.Ltmp692-.Ltmp691               # Record length
.Ltmp691:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out0"
	.p2align	2, 0x0
.Ltmp692:
	.cv_def_range	 .Ltmp6 .Ltmp8, reg, 336
	.cv_def_range	 .Ltmp8 .Ltmp64, frame_ptr_rel, -96
	.short	.Ltmp694-.Ltmp693               # Record length
.Ltmp693:
	.short	4414                            # Record kind: S_LOCAL
	.long	1568                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out1"
	.p2align	2, 0x0
.Ltmp694:
	.cv_def_range	 .Ltmp7 .Ltmp8, reg, 330
	.cv_def_range	 .Ltmp8 .Ltmp64, frame_ptr_rel, -88
	.short	.Ltmp696-.Ltmp695               # Record length
.Ltmp695:
	.short	4414                            # Record kind: S_LOCAL
	.long	117                             # TypeIndex
	.short	0                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp696:
	.cv_def_range	 .Ltmp7 .Ltmp8 .Ltmp10 .Ltmp13, reg, 19
	.cv_def_range	 .Ltmp8 .Ltmp10 .Ltmp13 .Ltmp64, frame_ptr_rel, -128
	.short	.Ltmp698-.Ltmp697               # Record length
.Ltmp697:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4108                            # Inlinee type index
	.cv_inline_linetable	2 1 98 .Lfunc_begin0 .Lfunc_end0
	.p2align	2, 0x0
.Ltmp698:
	.short	.Ltmp700-.Ltmp699               # Record length
.Ltmp699:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"is_max"
	.p2align	2, 0x0
.Ltmp700:
	.short	.Ltmp702-.Ltmp701               # Record length
.Ltmp701:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"down"
	.p2align	2, 0x0
.Ltmp702:
	.short	.Ltmp704-.Ltmp703               # Record length
.Ltmp703:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"across"
	.p2align	2, 0x0
.Ltmp704:
	.short	.Ltmp706-.Ltmp705               # Record length
.Ltmp705:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"channels"
	.p2align	2, 0x0
.Ltmp706:
	.short	.Ltmp708-.Ltmp707               # Record length
.Ltmp707:
	.short	4414                            # Record kind: S_LOCAL
	.long	35                              # TypeIndex
	.short	1                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp708:
	.cv_def_range	 .Ltmp12 .Ltmp17, reg, 337
	.cv_def_range	 .Ltmp17 .Ltmp64, frame_ptr_rel, -112
	.short	.Ltmp710-.Ltmp709               # Record length
.Ltmp709:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	1                               # Flags
	.asciz	"images"
	.p2align	2, 0x0
.Ltmp710:
	.cv_def_range	 .Ltmp12 .Ltmp64, reg, 328
	.short	.Ltmp712-.Ltmp711               # Record length
.Ltmp711:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out"
	.p2align	2, 0x0
.Ltmp712:
	.cv_def_range	 .Ltmp12 .Ltmp64, frame_ptr_rel, -96
	.short	.Ltmp714-.Ltmp713               # Record length
.Ltmp713:
	.short	4414                            # Record kind: S_LOCAL
	.long	1539                            # TypeIndex
	.short	1                               # Flags
	.asciz	"indices"
	.p2align	2, 0x0
.Ltmp714:
	.cv_def_range	 .Ltmp12 .Ltmp64, frame_ptr_rel, -88
	.short	.Ltmp716-.Ltmp715               # Record length
.Ltmp715:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	256                             # Flags
	.asciz	"start"
	.p2align	2, 0x0
.Ltmp716:
	.short	.Ltmp718-.Ltmp717               # Record length
.Ltmp717:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"x"
	.p2align	2, 0x0
.Ltmp718:
	.short	.Ltmp720-.Ltmp719               # Record length
.Ltmp719:
	.short	4359                            # Record kind: S_CONSTANT
	.long	4153                            # Type
	.byte	0x08, 0x00                      # Value
	.asciz	"count"                         # Name
	.p2align	2, 0x0
.Ltmp720:
	.short	.Ltmp722-.Ltmp721               # Record length
.Ltmp721:
	.short	4359                            # Record kind: S_CONSTANT
	.long	4154                            # Type
	.byte	0x00, 0x00                      # Value
	.asciz	"chosen"                        # Name
	.p2align	2, 0x0
.Ltmp722:
	.short	.Ltmp724-.Ltmp723               # Record length
.Ltmp723:
	.short	4414                            # Record kind: S_LOCAL
	.long	4155                            # TypeIndex
	.short	0                               # Flags
	.asciz	"made"
	.p2align	2, 0x0
.Ltmp724:
	.cv_def_range	 .Ltmp24 .Ltmp25 .Ltmp26 .Ltmp28 .Ltmp29 .Ltmp64, subfield_reg, 161, 28
	.cv_def_range	 .Ltmp26 .Ltmp28 .Ltmp29 .Ltmp47 .Ltmp53 .Ltmp64, subfield_reg, 254, 24
	.cv_def_range	 .Ltmp46 .Ltmp46, subfield_reg, 257, 24
	.short	.Ltmp726-.Ltmp725               # Record length
.Ltmp725:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"row"
	.p2align	2, 0x0
.Ltmp726:
	.short	.Ltmp728-.Ltmp727               # Record length
.Ltmp727:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"y"
	.p2align	2, 0x0
.Ltmp728:
	.cv_def_range	 .Ltmp20 .Ltmp21, reg, 367
	.short	.Ltmp730-.Ltmp729               # Record length
.Ltmp729:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	0                               # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp730:
	.cv_def_range	 .Ltmp24 .Ltmp28 .Ltmp29 .Ltmp45 .Ltmp46 .Ltmp53, reg, 360
	.cv_def_range	 .Ltmp26 .Ltmp26, frame_ptr_rel, -68
	.short	.Ltmp732-.Ltmp731               # Record length
.Ltmp731:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	256                             # Flags
	.asciz	"seen"
	.p2align	2, 0x0
.Ltmp732:
	.short	.Ltmp734-.Ltmp733               # Record length
.Ltmp733:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	0                               # Flags
	.asciz	"value"
	.p2align	2, 0x0
.Ltmp734:
	.cv_def_range	 .Ltmp42 .Ltmp45, reg, 257
	.cv_def_range	 .Ltmp49 .Ltmp53, reg, 255
	.short	.Ltmp736-.Ltmp735               # Record length
.Ltmp735:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x07, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp736:
	.short	.Ltmp738-.Ltmp737               # Record length
.Ltmp737:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"line"
	.p2align	2, 0x0
.Ltmp738:
	.short	.Ltmp740-.Ltmp739               # Record length
.Ltmp739:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"column"
	.p2align	2, 0x0
.Ltmp740:
	.cv_def_range	 .Ltmp34 .Ltmp38, reg, 364
	.short	.Ltmp742-.Ltmp741               # Record length
.Ltmp741:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"wins"
	.p2align	2, 0x0
.Ltmp742:
	.short	.Ltmp744-.Ltmp743               # Record length
.Ltmp743:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	256                             # Flags
	.asciz	"c"
	.p2align	2, 0x0
.Ltmp744:
	.short	.Ltmp746-.Ltmp745               # Record length
.Ltmp745:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x08, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp746:
	.short	.Ltmp748-.Ltmp747               # Record length
.Ltmp747:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4111                            # Inlinee type index
	.cv_inline_linetable	3 1 69 .Lfunc_begin0 .Lfunc_end0
	.p2align	2, 0x0
.Ltmp748:
	.short	.Ltmp750-.Ltmp749               # Record length
.Ltmp749:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"axis"
	.p2align	2, 0x0
.Ltmp750:
	.short	.Ltmp752-.Ltmp751               # Record length
.Ltmp751:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"result"
	.p2align	2, 0x0
.Ltmp752:
	.short	.Ltmp754-.Ltmp753               # Record length
.Ltmp753:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp754:
	.short	.Ltmp756-.Ltmp755               # Record length
.Ltmp755:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"at"
	.p2align	2, 0x0
.Ltmp756:
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	.Ltmp758-.Ltmp757               # Record length
.Ltmp757:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4111                            # Inlinee type index
	.cv_inline_linetable	4 1 69 .Lfunc_begin0 .Lfunc_end0
	.p2align	2, 0x0
.Ltmp758:
	.short	.Ltmp760-.Ltmp759               # Record length
.Ltmp759:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"axis"
	.p2align	2, 0x0
.Ltmp760:
	.short	.Ltmp762-.Ltmp761               # Record length
.Ltmp761:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"result"
	.p2align	2, 0x0
.Ltmp762:
	.short	.Ltmp764-.Ltmp763               # Record length
.Ltmp763:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp764:
	.short	.Ltmp766-.Ltmp765               # Record length
.Ltmp765:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"at"
	.p2align	2, 0x0
.Ltmp766:
	.cv_def_range	 .Ltmp33 .Ltmp36, reg, 19
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4431                            # Record kind: S_PROC_ID_END
.Ltmp668:
	.p2align	2, 0x0
	.cv_linetable	0, pool_9684a7060284e29c, .Lfunc_end0
	.long	241                             # Symbol subsection for unpool_99f5585f80221982
	.long	.Ltmp768-.Ltmp767               # Subsection size
.Ltmp767:
	.short	.Ltmp770-.Ltmp769               # Record length
.Ltmp769:
	.short	4423                            # Record kind: S_GPROC32_ID
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	0                               # PtrNext
	.long	.Lfunc_end1-unpool_99f5585f80221982 # Code size
	.long	0                               # Offset after prologue
	.long	0                               # Offset before epilogue
	.long	4157                            # Function type index
	.secrel32	unpool_99f5585f80221982 # Function section relative address
	.secidx	unpool_99f5585f80221982         # Function section index
	.byte	129                             # Flags
	.asciz	"unpool_99f5585f80221982"       # Function name
	.p2align	2, 0x0
.Ltmp770:
	.short	.Ltmp772-.Ltmp771               # Record length
.Ltmp771:
	.short	4114                            # Record kind: S_FRAMEPROC
	.long	176                             # FrameSize
	.long	0                               # Padding
	.long	0                               # Offset of padding
	.long	56                              # Bytes of callee saved registers
	.long	0                               # Exception handler offset
	.short	0                               # Exception handler section
	.long	1220608                         # Flags (defines frame register)
	.p2align	2, 0x0
.Ltmp772:
	.short	.Ltmp774-.Ltmp773               # Record length
.Ltmp773:
	.short	4456                            # Record kind: S_INLINEES
	.long	1                               # Count
	.long	4114                            # Inlinee
	.p2align	2, 0x0
.Ltmp774:
	.short	.Ltmp776-.Ltmp775               # Record length
.Ltmp775:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	1                               # Flags
	.asciz	"arguments"
	.p2align	2, 0x0
.Ltmp776:
	.cv_def_range	 .Lfunc_begin1 .Ltmp73, reg, 330
	.short	.Ltmp778-.Ltmp777               # Record length
.Ltmp777:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp778:
	.cv_def_range	 .Lfunc_begin1 .Ltmp73, reg, 331
	.short	.Ltmp780-.Ltmp779               # Record length
.Ltmp779:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp780:
	.cv_def_range	 .Lfunc_begin1 .Ltmp68, reg, 336
	.cv_def_range	 .Ltmp68 .Lfunc_end1, frame_ptr_rel, -96
	.short	.Ltmp782-.Ltmp781               # Record length
.Ltmp781:
	.short	4414                            # Record kind: S_LOCAL
	.long	4144                            # TypeIndex
	.short	1                               # Flags
	.asciz	"thread"
	.p2align	2, 0x0
.Ltmp782:
	.cv_def_range	 .Lfunc_begin1 .Ltmp73, reg, 337
	.short	.Ltmp784-.Ltmp783               # Record length
.Ltmp783:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4114                            # Inlinee type index
	.cv_inline_linetable	6 1 158 .Lfunc_begin1 .Lfunc_end1
	.p2align	2, 0x0
.Ltmp784:
	.short	.Ltmp786-.Ltmp785               # Record length
.Ltmp785:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp786:
	.cv_def_range	 .Ltmp67 .Ltmp73, reg, 331
	.short	.Ltmp788-.Ltmp787               # Record length
.Ltmp787:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp788:
	.cv_def_range	 .Ltmp67 .Ltmp68, reg, 336
	.cv_def_range	 .Ltmp68 .Ltmp137, frame_ptr_rel, -96
	.short	.Ltmp790-.Ltmp789               # Record length
.Ltmp789:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"in0"
	.p2align	2, 0x0
.Ltmp790:
	.cv_def_range	 .Ltmp73 .Ltmp137, frame_ptr_rel, -88
	.short	.Ltmp792-.Ltmp791               # Record length
.Ltmp791:
	.short	4414                            # Record kind: S_LOCAL
	.long	1568                            # TypeIndex
	.short	1                               # Flags
	.asciz	"in1"
	.p2align	2, 0x0
.Ltmp792:
	.cv_def_range	 .Ltmp73 .Ltmp137, frame_ptr_rel, -80
	.short	.Ltmp794-.Ltmp793               # Record length
.Ltmp793:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out0"
	.p2align	2, 0x0
.Ltmp794:
	.cv_def_range	 .Ltmp70 .Ltmp72, reg, 328
	.cv_def_range	 .Ltmp73 .Ltmp137, frame_ptr_rel, -64
	.short	.Ltmp796-.Ltmp795               # Record length
.Ltmp795:
	.short	4414                            # Record kind: S_LOCAL
	.long	117                             # TypeIndex
	.short	0                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp796:
	.cv_def_range	 .Ltmp70 .Ltmp73 .Ltmp75 .Ltmp77, reg, 19
	.cv_def_range	 .Ltmp73 .Ltmp75 .Ltmp77 .Ltmp137, frame_ptr_rel, -72
	.short	.Ltmp798-.Ltmp797               # Record length
.Ltmp797:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4119                            # Inlinee type index
	.cv_inline_linetable	7 1 129 .Lfunc_begin1 .Lfunc_end1
	.p2align	2, 0x0
.Ltmp798:
	.short	.Ltmp800-.Ltmp799               # Record length
.Ltmp799:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"is_max"
	.p2align	2, 0x0
.Ltmp800:
	.short	.Ltmp802-.Ltmp801               # Record length
.Ltmp801:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"down"
	.p2align	2, 0x0
.Ltmp802:
	.short	.Ltmp804-.Ltmp803               # Record length
.Ltmp803:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"across"
	.p2align	2, 0x0
.Ltmp804:
	.short	.Ltmp806-.Ltmp805               # Record length
.Ltmp805:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"channels"
	.p2align	2, 0x0
.Ltmp806:
	.short	.Ltmp808-.Ltmp807               # Record length
.Ltmp807:
	.short	4414                            # Record kind: S_LOCAL
	.long	35                              # TypeIndex
	.short	257                             # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp808:
	.short	.Ltmp810-.Ltmp809               # Record length
.Ltmp809:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	1                               # Flags
	.asciz	"gradient"
	.p2align	2, 0x0
.Ltmp810:
	.cv_def_range	 .Ltmp78 .Ltmp137, frame_ptr_rel, -88
	.short	.Ltmp812-.Ltmp811               # Record length
.Ltmp811:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out"
	.p2align	2, 0x0
.Ltmp812:
	.cv_def_range	 .Ltmp78 .Ltmp137, frame_ptr_rel, -64
	.short	.Ltmp814-.Ltmp813               # Record length
.Ltmp813:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	1                               # Flags
	.asciz	"indices"
	.p2align	2, 0x0
.Ltmp814:
	.cv_def_range	 .Ltmp78 .Ltmp137, frame_ptr_rel, -80
	.short	.Ltmp816-.Ltmp815               # Record length
.Ltmp815:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x00, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp816:
	.short	.Ltmp818-.Ltmp817               # Record length
.Ltmp817:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	0                               # Flags
	.asciz	"sums"
	.p2align	2, 0x0
.Ltmp818:
	.cv_def_range	 .Ltmp85 .Ltmp137, reg, 338
	.short	.Ltmp820-.Ltmp819               # Record length
.Ltmp819:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"row"
	.p2align	2, 0x0
.Ltmp820:
	.short	.Ltmp822-.Ltmp821               # Record length
.Ltmp821:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"column"
	.p2align	2, 0x0
.Ltmp822:
	.cv_def_range	 .Ltmp86 .Ltmp88, reg, 364
	.short	.Ltmp824-.Ltmp823               # Record length
.Ltmp823:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"line"
	.p2align	2, 0x0
.Ltmp824:
	.cv_def_range	 .Ltmp81 .Ltmp93, reg, 19
	.cv_def_range	 .Ltmp94 .Ltmp137, frame_ptr_rel, -104
	.short	.Ltmp826-.Ltmp825               # Record length
.Ltmp825:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	0                               # Flags
	.asciz	"y"
	.p2align	2, 0x0
.Ltmp826:
	.cv_def_range	 .Ltmp87 .Ltmp90, reg, 17
	.cv_def_range	 .Ltmp95 .Ltmp97 .Ltmp98 .Ltmp137, reg, 328
	.short	.Ltmp828-.Ltmp827               # Record length
.Ltmp827:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	0                               # Flags
	.asciz	"x"
	.p2align	2, 0x0
.Ltmp828:
	.cv_def_range	 .Ltmp98 .Ltmp100, reg, 364
	.short	.Ltmp830-.Ltmp829               # Record length
.Ltmp829:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"tap_down"
	.p2align	2, 0x0
.Ltmp830:
	.cv_def_range	 .Ltmp100 .Ltmp101 .Ltmp103 .Ltmp137, reg, 337
	.short	.Ltmp832-.Ltmp831               # Record length
.Ltmp831:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x07, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp832:
	.short	.Ltmp834-.Ltmp833               # Record length
.Ltmp833:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap_across"
	.p2align	2, 0x0
.Ltmp834:
	.short	.Ltmp836-.Ltmp835               # Record length
.Ltmp835:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"at"
	.p2align	2, 0x0
.Ltmp836:
	.short	.Ltmp838-.Ltmp837               # Record length
.Ltmp837:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp838:
	.short	.Ltmp840-.Ltmp839               # Record length
.Ltmp839:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	256                             # Flags
	.asciz	"area"
	.p2align	2, 0x0
.Ltmp840:
	.short	.Ltmp842-.Ltmp841               # Record length
.Ltmp841:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	0                               # Flags
	.asciz	"share"
	.p2align	2, 0x0
.Ltmp842:
	.cv_def_range	 .Ltmp109 .Ltmp109 .Ltmp113 .Ltmp113 .Ltmp117 .Ltmp117 .Ltmp121 .Ltmp121 .Ltmp125 .Ltmp125 .Ltmp129 .Ltmp129 .Ltmp133 .Ltmp133, reg, 254
	.cv_def_range	 .Ltmp136 .Ltmp137, reg, 253
	.short	.Ltmp844-.Ltmp843               # Record length
.Ltmp843:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4122                            # Inlinee type index
	.cv_inline_linetable	8 1 79 .Lfunc_begin1 .Lfunc_end1
	.p2align	2, 0x0
.Ltmp844:
	.short	.Ltmp846-.Ltmp845               # Record length
.Ltmp845:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"axis"
	.p2align	2, 0x0
.Ltmp846:
	.short	.Ltmp848-.Ltmp847               # Record length
.Ltmp847:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	1                               # Flags
	.asciz	"pixel"
	.p2align	2, 0x0
.Ltmp848:
	.cv_def_range	 .Ltmp81 .Ltmp84, reg, 19
	.short	.Ltmp850-.Ltmp849               # Record length
.Ltmp849:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4125                            # Inlinee type index
	.cv_inline_linetable	9 1 57 .Lfunc_begin1 .Lfunc_end1
	.p2align	2, 0x0
.Ltmp850:
	.short	.Ltmp852-.Ltmp851               # Record length
.Ltmp851:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	257                             # Flags
	.asciz	"a"
	.p2align	2, 0x0
.Ltmp852:
	.short	.Ltmp854-.Ltmp853               # Record length
.Ltmp853:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	257                             # Flags
	.asciz	"b"
	.p2align	2, 0x0
.Ltmp854:
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4431                            # Record kind: S_PROC_ID_END
.Ltmp768:
	.p2align	2, 0x0
	.cv_linetable	5, unpool_99f5585f80221982, .Lfunc_end1
	.long	241                             # Symbol subsection for pool_0c2cf254bd2191a7
	.long	.Ltmp856-.Ltmp855               # Subsection size
.Ltmp855:
	.short	.Ltmp858-.Ltmp857               # Record length
.Ltmp857:
	.short	4423                            # Record kind: S_GPROC32_ID
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	0                               # PtrNext
	.long	.Lfunc_end2-pool_0c2cf254bd2191a7 # Code size
	.long	0                               # Offset after prologue
	.long	0                               # Offset before epilogue
	.long	4158                            # Function type index
	.secrel32	pool_0c2cf254bd2191a7   # Function section relative address
	.secidx	pool_0c2cf254bd2191a7           # Function section index
	.byte	129                             # Flags
	.asciz	"pool_0c2cf254bd2191a7"         # Function name
	.p2align	2, 0x0
.Ltmp858:
	.short	.Ltmp860-.Ltmp859               # Record length
.Ltmp859:
	.short	4114                            # Record kind: S_FRAMEPROC
	.long	128                             # FrameSize
	.long	0                               # Padding
	.long	0                               # Offset of padding
	.long	56                              # Bytes of callee saved registers
	.long	0                               # Exception handler offset
	.short	0                               # Exception handler section
	.long	1220608                         # Flags (defines frame register)
	.p2align	2, 0x0
.Ltmp860:
	.short	.Ltmp862-.Ltmp861               # Record length
.Ltmp861:
	.short	4456                            # Record kind: S_INLINEES
	.long	1                               # Count
	.long	4126                            # Inlinee
	.p2align	2, 0x0
.Ltmp862:
	.short	.Ltmp864-.Ltmp863               # Record length
.Ltmp863:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	1                               # Flags
	.asciz	"arguments"
	.p2align	2, 0x0
.Ltmp864:
	.cv_def_range	 .Lfunc_begin2 .Ltmp145, reg, 330
	.short	.Ltmp866-.Ltmp865               # Record length
.Ltmp865:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp866:
	.cv_def_range	 .Lfunc_begin2 .Ltmp147, reg, 331
	.short	.Ltmp868-.Ltmp867               # Record length
.Ltmp867:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp868:
	.cv_def_range	 .Lfunc_begin2 .Ltmp141, reg, 336
	.cv_def_range	 .Ltmp141 .Lfunc_end2, frame_ptr_rel, -104
	.short	.Ltmp870-.Ltmp869               # Record length
.Ltmp869:
	.short	4414                            # Record kind: S_LOCAL
	.long	4144                            # TypeIndex
	.short	1                               # Flags
	.asciz	"thread"
	.p2align	2, 0x0
.Ltmp870:
	.cv_def_range	 .Lfunc_begin2 .Ltmp147, reg, 337
	.short	.Ltmp872-.Ltmp871               # Record length
.Ltmp871:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4126                            # Inlinee type index
	.cv_inline_linetable	11 1 165 .Lfunc_begin2 .Lfunc_end2
	.p2align	2, 0x0
.Ltmp872:
	.short	.Ltmp874-.Ltmp873               # Record length
.Ltmp873:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp874:
	.cv_def_range	 .Ltmp140 .Ltmp147, reg, 331
	.short	.Ltmp876-.Ltmp875               # Record length
.Ltmp875:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp876:
	.cv_def_range	 .Ltmp140 .Ltmp141, reg, 336
	.cv_def_range	 .Ltmp141 .Ltmp220, frame_ptr_rel, -104
	.short	.Ltmp878-.Ltmp877               # Record length
.Ltmp877:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"in0"
	.p2align	2, 0x0
.Ltmp878:
	.cv_def_range	 .Ltmp143 .Ltmp220, reg, 328
	.short	.Ltmp880-.Ltmp879               # Record length
.Ltmp879:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out0"
	.p2align	2, 0x0
.Ltmp880:
	.cv_def_range	 .Ltmp144 .Ltmp147, reg, 336
	.cv_def_range	 .Ltmp147 .Ltmp220, frame_ptr_rel, -96
	.short	.Ltmp882-.Ltmp881               # Record length
.Ltmp881:
	.short	4414                            # Record kind: S_LOCAL
	.long	1568                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out1"
	.p2align	2, 0x0
.Ltmp882:
	.cv_def_range	 .Ltmp145 .Ltmp147, reg, 330
	.cv_def_range	 .Ltmp147 .Ltmp220, frame_ptr_rel, -88
	.short	.Ltmp884-.Ltmp883               # Record length
.Ltmp883:
	.short	4414                            # Record kind: S_LOCAL
	.long	117                             # TypeIndex
	.short	0                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp884:
	.cv_def_range	 .Ltmp145 .Ltmp220, reg, 19
	.short	.Ltmp886-.Ltmp885               # Record length
.Ltmp885:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4108                            # Inlinee type index
	.cv_inline_linetable	12 1 98 .Lfunc_begin2 .Lfunc_end2
	.p2align	2, 0x0
.Ltmp886:
	.short	.Ltmp888-.Ltmp887               # Record length
.Ltmp887:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"is_max"
	.p2align	2, 0x0
.Ltmp888:
	.short	.Ltmp890-.Ltmp889               # Record length
.Ltmp889:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"down"
	.p2align	2, 0x0
.Ltmp890:
	.short	.Ltmp892-.Ltmp891               # Record length
.Ltmp891:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"across"
	.p2align	2, 0x0
.Ltmp892:
	.short	.Ltmp894-.Ltmp893               # Record length
.Ltmp893:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"channels"
	.p2align	2, 0x0
.Ltmp894:
	.short	.Ltmp896-.Ltmp895               # Record length
.Ltmp895:
	.short	4414                            # Record kind: S_LOCAL
	.long	35                              # TypeIndex
	.short	1                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp896:
	.cv_def_range	 .Ltmp151 .Ltmp220, reg, 338
	.short	.Ltmp898-.Ltmp897               # Record length
.Ltmp897:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	1                               # Flags
	.asciz	"images"
	.p2align	2, 0x0
.Ltmp898:
	.cv_def_range	 .Ltmp151 .Ltmp220, reg, 328
	.short	.Ltmp900-.Ltmp899               # Record length
.Ltmp899:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out"
	.p2align	2, 0x0
.Ltmp900:
	.cv_def_range	 .Ltmp151 .Ltmp220, frame_ptr_rel, -96
	.short	.Ltmp902-.Ltmp901               # Record length
.Ltmp901:
	.short	4414                            # Record kind: S_LOCAL
	.long	1539                            # TypeIndex
	.short	1                               # Flags
	.asciz	"indices"
	.p2align	2, 0x0
.Ltmp902:
	.cv_def_range	 .Ltmp151 .Ltmp220, frame_ptr_rel, -88
	.short	.Ltmp904-.Ltmp903               # Record length
.Ltmp903:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	256                             # Flags
	.asciz	"start"
	.p2align	2, 0x0
.Ltmp904:
	.short	.Ltmp906-.Ltmp905               # Record length
.Ltmp905:
	.short	4359                            # Record kind: S_CONSTANT
	.long	4154                            # Type
	.byte	0x05, 0x00                      # Value
	.asciz	"chosen"                        # Name
	.p2align	2, 0x0
.Ltmp906:
	.short	.Ltmp908-.Ltmp907               # Record length
.Ltmp907:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"y"
	.p2align	2, 0x0
.Ltmp908:
	.short	.Ltmp910-.Ltmp909               # Record length
.Ltmp909:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"x"
	.p2align	2, 0x0
.Ltmp910:
	.short	.Ltmp912-.Ltmp911               # Record length
.Ltmp911:
	.short	4359                            # Record kind: S_CONSTANT
	.long	4153                            # Type
	.byte	0x03, 0x00                      # Value
	.asciz	"count"                         # Name
	.p2align	2, 0x0
.Ltmp912:
	.short	.Ltmp914-.Ltmp913               # Record length
.Ltmp913:
	.short	4414                            # Record kind: S_LOCAL
	.long	4155                            # TypeIndex
	.short	0                               # Flags
	.asciz	"made"
	.p2align	2, 0x0
.Ltmp914:
	.cv_def_range	 .Ltmp160 .Ltmp167 .Ltmp211 .Ltmp220, subfield_reg, 158, 8
	.cv_def_range	 .Ltmp181 .Ltmp189 .Ltmp190 .Ltmp191 .Ltmp197 .Ltmp197, subfield_reg, 160, 8
	.cv_def_range	 .Ltmp189 .Ltmp190 .Ltmp191 .Ltmp198, subfield_reg, 161, 8
	.short	.Ltmp916-.Ltmp915               # Record length
.Ltmp915:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"row"
	.p2align	2, 0x0
.Ltmp916:
	.short	.Ltmp918-.Ltmp917               # Record length
.Ltmp917:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x05, 0x00                      # Value
	.asciz	"tap"                           # Name
	.p2align	2, 0x0
.Ltmp918:
	.short	.Ltmp920-.Ltmp919               # Record length
.Ltmp919:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"line"
	.p2align	2, 0x0
.Ltmp920:
	.short	.Ltmp922-.Ltmp921               # Record length
.Ltmp921:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"column"
	.p2align	2, 0x0
.Ltmp922:
	.short	.Ltmp924-.Ltmp923               # Record length
.Ltmp923:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	256                             # Flags
	.asciz	"seen"
	.p2align	2, 0x0
.Ltmp924:
	.short	.Ltmp926-.Ltmp925               # Record length
.Ltmp925:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	0                               # Flags
	.asciz	"value"
	.p2align	2, 0x0
.Ltmp926:
	.cv_def_range	 .Ltmp158 .Ltmp159 .Ltmp205 .Ltmp208, reg, 158
	.cv_def_range	 .Ltmp162 .Ltmp165, reg, 159
	.cv_def_range	 .Ltmp177 .Ltmp179 .Ltmp194 .Ltmp196, reg, 160
	.cv_def_range	 .Ltmp186 .Ltmp188, reg, 161
	.short	.Ltmp928-.Ltmp927               # Record length
.Ltmp927:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"wins"
	.p2align	2, 0x0
.Ltmp928:
	.short	.Ltmp930-.Ltmp929               # Record length
.Ltmp929:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x02, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp930:
	.short	.Ltmp932-.Ltmp931               # Record length
.Ltmp931:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	256                             # Flags
	.asciz	"c"
	.p2align	2, 0x0
.Ltmp932:
	.short	.Ltmp934-.Ltmp933               # Record length
.Ltmp933:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x03, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp934:
	.short	.Ltmp936-.Ltmp935               # Record length
.Ltmp935:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4111                            # Inlinee type index
	.cv_inline_linetable	13 1 69 .Lfunc_begin2 .Lfunc_end2
	.p2align	2, 0x0
.Ltmp936:
	.short	.Ltmp938-.Ltmp937               # Record length
.Ltmp937:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"axis"
	.p2align	2, 0x0
.Ltmp938:
	.short	.Ltmp940-.Ltmp939               # Record length
.Ltmp939:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"result"
	.p2align	2, 0x0
.Ltmp940:
	.short	.Ltmp942-.Ltmp941               # Record length
.Ltmp941:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp942:
	.short	.Ltmp944-.Ltmp943               # Record length
.Ltmp943:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"at"
	.p2align	2, 0x0
.Ltmp944:
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	.Ltmp946-.Ltmp945               # Record length
.Ltmp945:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4111                            # Inlinee type index
	.cv_inline_linetable	14 1 69 .Lfunc_begin2 .Lfunc_end2
	.p2align	2, 0x0
.Ltmp946:
	.short	.Ltmp948-.Ltmp947               # Record length
.Ltmp947:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"axis"
	.p2align	2, 0x0
.Ltmp948:
	.short	.Ltmp950-.Ltmp949               # Record length
.Ltmp949:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"result"
	.p2align	2, 0x0
.Ltmp950:
	.short	.Ltmp952-.Ltmp951               # Record length
.Ltmp951:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp952:
	.short	.Ltmp954-.Ltmp953               # Record length
.Ltmp953:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"at"
	.p2align	2, 0x0
.Ltmp954:
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4431                            # Record kind: S_PROC_ID_END
.Ltmp856:
	.p2align	2, 0x0
	.cv_linetable	10, pool_0c2cf254bd2191a7, .Lfunc_end2
	.long	241                             # Symbol subsection for unpool_ff6c8e777942f571
	.long	.Ltmp956-.Ltmp955               # Subsection size
.Ltmp955:
	.short	.Ltmp958-.Ltmp957               # Record length
.Ltmp957:
	.short	4423                            # Record kind: S_GPROC32_ID
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	0                               # PtrNext
	.long	.Lfunc_end3-unpool_ff6c8e777942f571 # Code size
	.long	0                               # Offset after prologue
	.long	0                               # Offset before epilogue
	.long	4159                            # Function type index
	.secrel32	unpool_ff6c8e777942f571 # Function section relative address
	.secidx	unpool_ff6c8e777942f571         # Function section index
	.byte	129                             # Flags
	.asciz	"unpool_ff6c8e777942f571"       # Function name
	.p2align	2, 0x0
.Ltmp958:
	.short	.Ltmp960-.Ltmp959               # Record length
.Ltmp959:
	.short	4114                            # Record kind: S_FRAMEPROC
	.long	104                             # FrameSize
	.long	0                               # Padding
	.long	0                               # Offset of padding
	.long	56                              # Bytes of callee saved registers
	.long	0                               # Exception handler offset
	.short	0                               # Exception handler section
	.long	1220608                         # Flags (defines frame register)
	.p2align	2, 0x0
.Ltmp960:
	.short	.Ltmp962-.Ltmp961               # Record length
.Ltmp961:
	.short	4456                            # Record kind: S_INLINEES
	.long	1                               # Count
	.long	4127                            # Inlinee
	.p2align	2, 0x0
.Ltmp962:
	.short	.Ltmp964-.Ltmp963               # Record length
.Ltmp963:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	1                               # Flags
	.asciz	"arguments"
	.p2align	2, 0x0
.Ltmp964:
	.cv_def_range	 .Lfunc_begin3 .Ltmp228, reg, 330
	.short	.Ltmp966-.Ltmp965               # Record length
.Ltmp965:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp966:
	.cv_def_range	 .Lfunc_begin3 .Ltmp230, reg, 331
	.short	.Ltmp968-.Ltmp967               # Record length
.Ltmp967:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp968:
	.cv_def_range	 .Lfunc_begin3 .Ltmp224, reg, 336
	.cv_def_range	 .Ltmp224 .Lfunc_end3, frame_ptr_rel, -96
	.short	.Ltmp970-.Ltmp969               # Record length
.Ltmp969:
	.short	4414                            # Record kind: S_LOCAL
	.long	4144                            # TypeIndex
	.short	1                               # Flags
	.asciz	"thread"
	.p2align	2, 0x0
.Ltmp970:
	.cv_def_range	 .Lfunc_begin3 .Ltmp227, reg, 337
	.short	.Ltmp972-.Ltmp971               # Record length
.Ltmp971:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4127                            # Inlinee type index
	.cv_inline_linetable	16 1 172 .Lfunc_begin3 .Lfunc_end3
	.p2align	2, 0x0
.Ltmp972:
	.short	.Ltmp974-.Ltmp973               # Record length
.Ltmp973:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp974:
	.cv_def_range	 .Ltmp223 .Ltmp230, reg, 331
	.short	.Ltmp976-.Ltmp975               # Record length
.Ltmp975:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp976:
	.cv_def_range	 .Ltmp223 .Ltmp224, reg, 336
	.cv_def_range	 .Ltmp224 .Ltmp289, frame_ptr_rel, -96
	.short	.Ltmp978-.Ltmp977               # Record length
.Ltmp977:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"in0"
	.p2align	2, 0x0
.Ltmp978:
	.cv_def_range	 .Ltmp226 .Ltmp289, reg, 328
	.short	.Ltmp980-.Ltmp979               # Record length
.Ltmp979:
	.short	4414                            # Record kind: S_LOCAL
	.long	1568                            # TypeIndex
	.short	1                               # Flags
	.asciz	"in1"
	.p2align	2, 0x0
.Ltmp980:
	.cv_def_range	 .Ltmp227 .Ltmp289, reg, 337
	.short	.Ltmp982-.Ltmp981               # Record length
.Ltmp981:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out0"
	.p2align	2, 0x0
.Ltmp982:
	.cv_def_range	 .Ltmp228 .Ltmp230, reg, 330
	.cv_def_range	 .Ltmp230 .Ltmp289, frame_ptr_rel, -72
	.short	.Ltmp984-.Ltmp983               # Record length
.Ltmp983:
	.short	4414                            # Record kind: S_LOCAL
	.long	117                             # TypeIndex
	.short	0                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp984:
	.cv_def_range	 .Ltmp228 .Ltmp234 .Ltmp243 .Ltmp244, reg, 19
	.cv_def_range	 .Ltmp234 .Ltmp243, reg, 365
	.cv_def_range	 .Ltmp244 .Ltmp289, frame_ptr_rel, -88
	.short	.Ltmp986-.Ltmp985               # Record length
.Ltmp985:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4119                            # Inlinee type index
	.cv_inline_linetable	17 1 129 .Lfunc_begin3 .Lfunc_end3
	.p2align	2, 0x0
.Ltmp986:
	.short	.Ltmp988-.Ltmp987               # Record length
.Ltmp987:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"is_max"
	.p2align	2, 0x0
.Ltmp988:
	.short	.Ltmp990-.Ltmp989               # Record length
.Ltmp989:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"down"
	.p2align	2, 0x0
.Ltmp990:
	.short	.Ltmp992-.Ltmp991               # Record length
.Ltmp991:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"across"
	.p2align	2, 0x0
.Ltmp992:
	.short	.Ltmp994-.Ltmp993               # Record length
.Ltmp993:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"channels"
	.p2align	2, 0x0
.Ltmp994:
	.short	.Ltmp996-.Ltmp995               # Record length
.Ltmp995:
	.short	4414                            # Record kind: S_LOCAL
	.long	35                              # TypeIndex
	.short	1                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp996:
	.cv_def_range	 .Ltmp234 .Ltmp237, reg, 338
	.short	.Ltmp998-.Ltmp997               # Record length
.Ltmp997:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	1                               # Flags
	.asciz	"gradient"
	.p2align	2, 0x0
.Ltmp998:
	.cv_def_range	 .Ltmp234 .Ltmp289, reg, 328
	.short	.Ltmp1000-.Ltmp999              # Record length
.Ltmp999:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out"
	.p2align	2, 0x0
.Ltmp1000:
	.cv_def_range	 .Ltmp234 .Ltmp289, frame_ptr_rel, -72
	.short	.Ltmp1002-.Ltmp1001             # Record length
.Ltmp1001:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	1                               # Flags
	.asciz	"indices"
	.p2align	2, 0x0
.Ltmp1002:
	.cv_def_range	 .Ltmp234 .Ltmp289, reg, 337
	.short	.Ltmp1004-.Ltmp1003             # Record length
.Ltmp1003:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"column"
	.p2align	2, 0x0
.Ltmp1004:
	.cv_def_range	 .Ltmp233 .Ltmp248, reg, 20
	.short	.Ltmp1006-.Ltmp1005             # Record length
.Ltmp1005:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	0                               # Flags
	.asciz	"sums"
	.p2align	2, 0x0
.Ltmp1006:
	.cv_def_range	 .Ltmp247 .Ltmp289, reg, 343
	.short	.Ltmp1008-.Ltmp1007             # Record length
.Ltmp1007:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"row"
	.p2align	2, 0x0
.Ltmp1008:
	.short	.Ltmp1010-.Ltmp1009             # Record length
.Ltmp1009:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x00, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1010:
	.short	.Ltmp1012-.Ltmp1011             # Record length
.Ltmp1011:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"line"
	.p2align	2, 0x0
.Ltmp1012:
	.cv_def_range	 .Ltmp238 .Ltmp242, reg, 362
	.cv_def_range	 .Ltmp242 .Ltmp289, frame_ptr_rel, -20
	.short	.Ltmp1014-.Ltmp1013             # Record length
.Ltmp1013:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	0                               # Flags
	.asciz	"y"
	.p2align	2, 0x0
.Ltmp1014:
	.cv_def_range	 .Ltmp239 .Ltmp241, reg, 363
	.cv_def_range	 .Ltmp250 .Ltmp252 .Ltmp272 .Ltmp289, frame_ptr_rel, -8
	.cv_def_range	 .Ltmp255 .Ltmp256, reg, 336
	.short	.Ltmp1016-.Ltmp1015             # Record length
.Ltmp1015:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	0                               # Flags
	.asciz	"x"
	.p2align	2, 0x0
.Ltmp1016:
	.cv_def_range	 .Ltmp250 .Ltmp252 .Ltmp272 .Ltmp273, reg, 366
	.cv_def_range	 .Ltmp273 .Ltmp274, reg, 19
	.short	.Ltmp1018-.Ltmp1017             # Record length
.Ltmp1017:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"tap_down"
	.p2align	2, 0x0
.Ltmp1018:
	.cv_def_range	 .Ltmp257 .Ltmp258 .Ltmp260 .Ltmp272, reg, 341
	.cv_def_range	 .Ltmp274 .Ltmp275 .Ltmp278 .Ltmp289, reg, 333
	.short	.Ltmp1020-.Ltmp1019             # Record length
.Ltmp1019:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x02, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1020:
	.short	.Ltmp1022-.Ltmp1021             # Record length
.Ltmp1021:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap_across"
	.p2align	2, 0x0
.Ltmp1022:
	.short	.Ltmp1024-.Ltmp1023             # Record length
.Ltmp1023:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"at"
	.p2align	2, 0x0
.Ltmp1024:
	.short	.Ltmp1026-.Ltmp1025             # Record length
.Ltmp1025:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp1026:
	.short	.Ltmp1028-.Ltmp1027             # Record length
.Ltmp1027:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	256                             # Flags
	.asciz	"area"
	.p2align	2, 0x0
.Ltmp1028:
	.short	.Ltmp1030-.Ltmp1029             # Record length
.Ltmp1029:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	0                               # Flags
	.asciz	"share"
	.p2align	2, 0x0
.Ltmp1030:
	.cv_def_range	 .Ltmp264 .Ltmp264 .Ltmp268 .Ltmp268 .Ltmp281 .Ltmp281 .Ltmp285 .Ltmp285, reg, 158
	.cv_def_range	 .Ltmp271 .Ltmp272 .Ltmp288 .Ltmp289, reg, 157
	.short	.Ltmp1032-.Ltmp1031             # Record length
.Ltmp1031:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4122                            # Inlinee type index
	.cv_inline_linetable	18 1 79 .Lfunc_begin3 .Lfunc_end3
	.p2align	2, 0x0
.Ltmp1032:
	.short	.Ltmp1034-.Ltmp1033             # Record length
.Ltmp1033:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"axis"
	.p2align	2, 0x0
.Ltmp1034:
	.short	.Ltmp1036-.Ltmp1035             # Record length
.Ltmp1035:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	1                               # Flags
	.asciz	"pixel"
	.p2align	2, 0x0
.Ltmp1036:
	.cv_def_range	 .Ltmp238 .Ltmp241, reg, 362
	.short	.Ltmp1038-.Ltmp1037             # Record length
.Ltmp1037:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4125                            # Inlinee type index
	.cv_inline_linetable	19 1 57 .Lfunc_begin3 .Lfunc_end3
	.p2align	2, 0x0
.Ltmp1038:
	.short	.Ltmp1040-.Ltmp1039             # Record length
.Ltmp1039:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	257                             # Flags
	.asciz	"a"
	.p2align	2, 0x0
.Ltmp1040:
	.short	.Ltmp1042-.Ltmp1041             # Record length
.Ltmp1041:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	257                             # Flags
	.asciz	"b"
	.p2align	2, 0x0
.Ltmp1042:
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4431                            # Record kind: S_PROC_ID_END
.Ltmp956:
	.p2align	2, 0x0
	.cv_linetable	15, unpool_ff6c8e777942f571, .Lfunc_end3
	.long	241                             # Symbol subsection for pool_5fd817a28130ef45
	.long	.Ltmp1044-.Ltmp1043             # Subsection size
.Ltmp1043:
	.short	.Ltmp1046-.Ltmp1045             # Record length
.Ltmp1045:
	.short	4423                            # Record kind: S_GPROC32_ID
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	0                               # PtrNext
	.long	.Lfunc_end4-pool_5fd817a28130ef45 # Code size
	.long	0                               # Offset after prologue
	.long	0                               # Offset before epilogue
	.long	4160                            # Function type index
	.secrel32	pool_5fd817a28130ef45   # Function section relative address
	.secidx	pool_5fd817a28130ef45           # Function section index
	.byte	129                             # Flags
	.asciz	"pool_5fd817a28130ef45"         # Function name
	.p2align	2, 0x0
.Ltmp1046:
	.short	.Ltmp1048-.Ltmp1047             # Record length
.Ltmp1047:
	.short	4114                            # Record kind: S_FRAMEPROC
	.long	40                              # FrameSize
	.long	0                               # Padding
	.long	0                               # Offset of padding
	.long	32                              # Bytes of callee saved registers
	.long	0                               # Exception handler offset
	.short	0                               # Exception handler section
	.long	1220608                         # Flags (defines frame register)
	.p2align	2, 0x0
.Ltmp1048:
	.short	.Ltmp1050-.Ltmp1049             # Record length
.Ltmp1049:
	.short	4456                            # Record kind: S_INLINEES
	.long	1                               # Count
	.long	4130                            # Inlinee
	.p2align	2, 0x0
.Ltmp1050:
	.short	.Ltmp1052-.Ltmp1051             # Record length
.Ltmp1051:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	1                               # Flags
	.asciz	"arguments"
	.p2align	2, 0x0
.Ltmp1052:
	.cv_def_range	 .Lfunc_begin4 .Ltmp295, reg, 330
	.short	.Ltmp1054-.Ltmp1053             # Record length
.Ltmp1053:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1054:
	.cv_def_range	 .Lfunc_begin4 .Ltmp296, reg, 331
	.short	.Ltmp1056-.Ltmp1055             # Record length
.Ltmp1055:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1056:
	.cv_def_range	 .Lfunc_begin4 .Lfunc_end4, reg, 336
	.short	.Ltmp1058-.Ltmp1057             # Record length
.Ltmp1057:
	.short	4414                            # Record kind: S_LOCAL
	.long	4144                            # TypeIndex
	.short	1                               # Flags
	.asciz	"thread"
	.p2align	2, 0x0
.Ltmp1058:
	.cv_def_range	 .Lfunc_begin4 .Ltmp293, reg, 337
	.short	.Ltmp1060-.Ltmp1059             # Record length
.Ltmp1059:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4130                            # Inlinee type index
	.cv_inline_linetable	21 1 179 .Lfunc_begin4 .Lfunc_end4
	.p2align	2, 0x0
.Ltmp1060:
	.short	.Ltmp1062-.Ltmp1061             # Record length
.Ltmp1061:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1062:
	.cv_def_range	 .Ltmp292 .Ltmp294, reg, 331
	.short	.Ltmp1064-.Ltmp1063             # Record length
.Ltmp1063:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1064:
	.cv_def_range	 .Ltmp292 .Ltmp294 .Ltmp296 .Ltmp311, reg, 336
	.short	.Ltmp1066-.Ltmp1065             # Record length
.Ltmp1065:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"in0"
	.p2align	2, 0x0
.Ltmp1066:
	.cv_def_range	 .Ltmp296 .Ltmp311, reg, 328
	.short	.Ltmp1068-.Ltmp1067             # Record length
.Ltmp1067:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out0"
	.p2align	2, 0x0
.Ltmp1068:
	.cv_def_range	 .Ltmp296 .Ltmp311, reg, 338
	.short	.Ltmp1070-.Ltmp1069             # Record length
.Ltmp1069:
	.short	4414                            # Record kind: S_LOCAL
	.long	1652                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out1"
	.p2align	2, 0x0
.Ltmp1070:
	.cv_def_range	 .Ltmp296 .Ltmp311, reg, 330
	.short	.Ltmp1072-.Ltmp1071             # Record length
.Ltmp1071:
	.short	4414                            # Record kind: S_LOCAL
	.long	117                             # TypeIndex
	.short	0                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp1072:
	.cv_def_range	 .Ltmp296 .Ltmp311, reg, 19
	.short	.Ltmp1074-.Ltmp1073             # Record length
.Ltmp1073:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4108                            # Inlinee type index
	.cv_inline_linetable	22 1 98 .Lfunc_begin4 .Lfunc_end4
	.p2align	2, 0x0
.Ltmp1074:
	.short	.Ltmp1076-.Ltmp1075             # Record length
.Ltmp1075:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	256                             # Flags
	.asciz	"start"
	.p2align	2, 0x0
.Ltmp1076:
	.short	.Ltmp1078-.Ltmp1077             # Record length
.Ltmp1077:
	.short	4359                            # Record kind: S_CONSTANT
	.long	4153                            # Type
	.byte	0x02, 0x00                      # Value
	.asciz	"count"                         # Name
	.p2align	2, 0x0
.Ltmp1078:
	.short	.Ltmp1080-.Ltmp1079             # Record length
.Ltmp1079:
	.short	4414                            # Record kind: S_LOCAL
	.long	4154                            # TypeIndex
	.short	256                             # Flags
	.asciz	"chosen"
	.p2align	2, 0x0
.Ltmp1080:
	.short	.Ltmp1082-.Ltmp1081             # Record length
.Ltmp1081:
	.short	4414                            # Record kind: S_LOCAL
	.long	4155                            # TypeIndex
	.short	256                             # Flags
	.asciz	"made"
	.p2align	2, 0x0
.Ltmp1082:
	.short	.Ltmp1084-.Ltmp1083             # Record length
.Ltmp1083:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	0                               # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp1084:
	.cv_def_range	 .Ltmp300 .Ltmp306, reg, 24
	.short	.Ltmp1086-.Ltmp1085             # Record length
.Ltmp1085:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"line"
	.p2align	2, 0x0
.Ltmp1086:
	.cv_def_range	 .Ltmp301 .Ltmp302, reg, 20
	.short	.Ltmp1088-.Ltmp1087             # Record length
.Ltmp1087:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"column"
	.p2align	2, 0x0
.Ltmp1088:
	.short	.Ltmp1090-.Ltmp1089             # Record length
.Ltmp1089:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	256                             # Flags
	.asciz	"value"
	.p2align	2, 0x0
.Ltmp1090:
	.short	.Ltmp1092-.Ltmp1091             # Record length
.Ltmp1091:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"wins"
	.p2align	2, 0x0
.Ltmp1092:
	.short	.Ltmp1094-.Ltmp1093             # Record length
.Ltmp1093:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x02, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1094:
	.short	.Ltmp1096-.Ltmp1095             # Record length
.Ltmp1095:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	256                             # Flags
	.asciz	"seen"
	.p2align	2, 0x0
.Ltmp1096:
	.short	.Ltmp1098-.Ltmp1097             # Record length
.Ltmp1097:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	256                             # Flags
	.asciz	"c"
	.p2align	2, 0x0
.Ltmp1098:
	.short	.Ltmp1100-.Ltmp1099             # Record length
.Ltmp1099:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x00, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1100:
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4431                            # Record kind: S_PROC_ID_END
.Ltmp1044:
	.p2align	2, 0x0
	.cv_linetable	20, pool_5fd817a28130ef45, .Lfunc_end4
	.long	241                             # Symbol subsection for unpool_72f6215391c46f5a
	.long	.Ltmp1102-.Ltmp1101             # Subsection size
.Ltmp1101:
	.short	.Ltmp1104-.Ltmp1103             # Record length
.Ltmp1103:
	.short	4423                            # Record kind: S_GPROC32_ID
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	0                               # PtrNext
	.long	.Lfunc_end5-unpool_72f6215391c46f5a # Code size
	.long	0                               # Offset after prologue
	.long	0                               # Offset before epilogue
	.long	4161                            # Function type index
	.secrel32	unpool_72f6215391c46f5a # Function section relative address
	.secidx	unpool_72f6215391c46f5a         # Function section index
	.byte	129                             # Flags
	.asciz	"unpool_72f6215391c46f5a"       # Function name
	.p2align	2, 0x0
.Ltmp1104:
	.short	.Ltmp1106-.Ltmp1105             # Record length
.Ltmp1105:
	.short	4114                            # Record kind: S_FRAMEPROC
	.long	8                               # FrameSize
	.long	0                               # Padding
	.long	0                               # Offset of padding
	.long	24                              # Bytes of callee saved registers
	.long	0                               # Exception handler offset
	.short	0                               # Exception handler section
	.long	1220608                         # Flags (defines frame register)
	.p2align	2, 0x0
.Ltmp1106:
	.short	.Ltmp1108-.Ltmp1107             # Record length
.Ltmp1107:
	.short	4456                            # Record kind: S_INLINEES
	.long	1                               # Count
	.long	4133                            # Inlinee
	.p2align	2, 0x0
.Ltmp1108:
	.short	.Ltmp1110-.Ltmp1109             # Record length
.Ltmp1109:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	1                               # Flags
	.asciz	"arguments"
	.p2align	2, 0x0
.Ltmp1110:
	.cv_def_range	 .Lfunc_begin5 .Ltmp317, reg, 330
	.short	.Ltmp1112-.Ltmp1111             # Record length
.Ltmp1111:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1112:
	.cv_def_range	 .Lfunc_begin5 .Ltmp318, reg, 331
	.short	.Ltmp1114-.Ltmp1113             # Record length
.Ltmp1113:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1114:
	.cv_def_range	 .Lfunc_begin5 .Lfunc_end5, reg, 336
	.short	.Ltmp1116-.Ltmp1115             # Record length
.Ltmp1115:
	.short	4414                            # Record kind: S_LOCAL
	.long	4144                            # TypeIndex
	.short	1                               # Flags
	.asciz	"thread"
	.p2align	2, 0x0
.Ltmp1116:
	.cv_def_range	 .Lfunc_begin5 .Ltmp316, reg, 337
	.short	.Ltmp1118-.Ltmp1117             # Record length
.Ltmp1117:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4133                            # Inlinee type index
	.cv_inline_linetable	24 1 186 .Lfunc_begin5 .Lfunc_end5
	.p2align	2, 0x0
.Ltmp1118:
	.short	.Ltmp1120-.Ltmp1119             # Record length
.Ltmp1119:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1120:
	.cv_def_range	 .Ltmp314 .Ltmp315, reg, 331
	.short	.Ltmp1122-.Ltmp1121             # Record length
.Ltmp1121:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1122:
	.cv_def_range	 .Ltmp314 .Ltmp315 .Ltmp318 .Ltmp335, reg, 336
	.short	.Ltmp1124-.Ltmp1123             # Record length
.Ltmp1123:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"in0"
	.p2align	2, 0x0
.Ltmp1124:
	.cv_def_range	 .Ltmp318 .Ltmp335, reg, 337
	.short	.Ltmp1126-.Ltmp1125             # Record length
.Ltmp1125:
	.short	4414                            # Record kind: S_LOCAL
	.long	1652                            # TypeIndex
	.short	1                               # Flags
	.asciz	"in1"
	.p2align	2, 0x0
.Ltmp1126:
	.cv_def_range	 .Ltmp318 .Ltmp335, reg, 338
	.short	.Ltmp1128-.Ltmp1127             # Record length
.Ltmp1127:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out0"
	.p2align	2, 0x0
.Ltmp1128:
	.cv_def_range	 .Ltmp318 .Ltmp335, reg, 330
	.short	.Ltmp1130-.Ltmp1129             # Record length
.Ltmp1129:
	.short	4414                            # Record kind: S_LOCAL
	.long	117                             # TypeIndex
	.short	0                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp1130:
	.cv_def_range	 .Ltmp318 .Ltmp335, reg, 19
	.short	.Ltmp1132-.Ltmp1131             # Record length
.Ltmp1131:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4119                            # Inlinee type index
	.cv_inline_linetable	25 1 129 .Lfunc_begin5 .Lfunc_end5
	.p2align	2, 0x0
.Ltmp1132:
	.short	.Ltmp1134-.Ltmp1133             # Record length
.Ltmp1133:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"is_max"
	.p2align	2, 0x0
.Ltmp1134:
	.short	.Ltmp1136-.Ltmp1135             # Record length
.Ltmp1135:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"down"
	.p2align	2, 0x0
.Ltmp1136:
	.short	.Ltmp1138-.Ltmp1137             # Record length
.Ltmp1137:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"across"
	.p2align	2, 0x0
.Ltmp1138:
	.short	.Ltmp1140-.Ltmp1139             # Record length
.Ltmp1139:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"channels"
	.p2align	2, 0x0
.Ltmp1140:
	.short	.Ltmp1142-.Ltmp1141             # Record length
.Ltmp1141:
	.short	4414                            # Record kind: S_LOCAL
	.long	35                              # TypeIndex
	.short	1                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp1142:
	.cv_def_range	 .Ltmp318 .Ltmp321 .Ltmp324 .Ltmp335, reg, 328
	.short	.Ltmp1144-.Ltmp1143             # Record length
.Ltmp1143:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	1                               # Flags
	.asciz	"gradient"
	.p2align	2, 0x0
.Ltmp1144:
	.cv_def_range	 .Ltmp318 .Ltmp322 .Ltmp324 .Ltmp335, reg, 337
	.short	.Ltmp1146-.Ltmp1145             # Record length
.Ltmp1145:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out"
	.p2align	2, 0x0
.Ltmp1146:
	.cv_def_range	 .Ltmp318 .Ltmp322 .Ltmp324 .Ltmp335, reg, 330
	.short	.Ltmp1148-.Ltmp1147             # Record length
.Ltmp1147:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	1                               # Flags
	.asciz	"indices"
	.p2align	2, 0x0
.Ltmp1148:
	.cv_def_range	 .Ltmp318 .Ltmp322 .Ltmp324 .Ltmp335, reg, 338
	.short	.Ltmp1150-.Ltmp1149             # Record length
.Ltmp1149:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"column"
	.p2align	2, 0x0
.Ltmp1150:
	.short	.Ltmp1152-.Ltmp1151             # Record length
.Ltmp1151:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap_across"
	.p2align	2, 0x0
.Ltmp1152:
	.short	.Ltmp1154-.Ltmp1153             # Record length
.Ltmp1153:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x00, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1154:
	.short	.Ltmp1156-.Ltmp1155             # Record length
.Ltmp1155:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x00, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1156:
	.short	.Ltmp1158-.Ltmp1157             # Record length
.Ltmp1157:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"row"
	.p2align	2, 0x0
.Ltmp1158:
	.short	.Ltmp1160-.Ltmp1159             # Record length
.Ltmp1159:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	256                             # Flags
	.asciz	"sums"
	.p2align	2, 0x0
.Ltmp1160:
	.short	.Ltmp1162-.Ltmp1161             # Record length
.Ltmp1161:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"line"
	.p2align	2, 0x0
.Ltmp1162:
	.short	.Ltmp1164-.Ltmp1163             # Record length
.Ltmp1163:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	256                             # Flags
	.asciz	"y"
	.p2align	2, 0x0
.Ltmp1164:
	.short	.Ltmp1166-.Ltmp1165             # Record length
.Ltmp1165:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	256                             # Flags
	.asciz	"x"
	.p2align	2, 0x0
.Ltmp1166:
	.short	.Ltmp1168-.Ltmp1167             # Record length
.Ltmp1167:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap_down"
	.p2align	2, 0x0
.Ltmp1168:
	.short	.Ltmp1170-.Ltmp1169             # Record length
.Ltmp1169:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"at"
	.p2align	2, 0x0
.Ltmp1170:
	.short	.Ltmp1172-.Ltmp1171             # Record length
.Ltmp1171:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp1172:
	.short	.Ltmp1174-.Ltmp1173             # Record length
.Ltmp1173:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	256                             # Flags
	.asciz	"area"
	.p2align	2, 0x0
.Ltmp1174:
	.short	.Ltmp1176-.Ltmp1175             # Record length
.Ltmp1175:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	256                             # Flags
	.asciz	"share"
	.p2align	2, 0x0
.Ltmp1176:
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4431                            # Record kind: S_PROC_ID_END
.Ltmp1102:
	.p2align	2, 0x0
	.cv_linetable	23, unpool_72f6215391c46f5a, .Lfunc_end5
	.long	241                             # Symbol subsection for pool_eae21ca13c9da049
	.long	.Ltmp1178-.Ltmp1177             # Subsection size
.Ltmp1177:
	.short	.Ltmp1180-.Ltmp1179             # Record length
.Ltmp1179:
	.short	4423                            # Record kind: S_GPROC32_ID
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	0                               # PtrNext
	.long	.Lfunc_end6-pool_eae21ca13c9da049 # Code size
	.long	0                               # Offset after prologue
	.long	0                               # Offset before epilogue
	.long	4162                            # Function type index
	.secrel32	pool_eae21ca13c9da049   # Function section relative address
	.secidx	pool_eae21ca13c9da049           # Function section index
	.byte	129                             # Flags
	.asciz	"pool_eae21ca13c9da049"         # Function name
	.p2align	2, 0x0
.Ltmp1180:
	.short	.Ltmp1182-.Ltmp1181             # Record length
.Ltmp1181:
	.short	4114                            # Record kind: S_FRAMEPROC
	.long	32                              # FrameSize
	.long	0                               # Padding
	.long	0                               # Offset of padding
	.long	56                              # Bytes of callee saved registers
	.long	0                               # Exception handler offset
	.short	0                               # Exception handler section
	.long	1220608                         # Flags (defines frame register)
	.p2align	2, 0x0
.Ltmp1182:
	.short	.Ltmp1184-.Ltmp1183             # Record length
.Ltmp1183:
	.short	4456                            # Record kind: S_INLINEES
	.long	1                               # Count
	.long	4136                            # Inlinee
	.p2align	2, 0x0
.Ltmp1184:
	.short	.Ltmp1186-.Ltmp1185             # Record length
.Ltmp1185:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	1                               # Flags
	.asciz	"arguments"
	.p2align	2, 0x0
.Ltmp1186:
	.cv_def_range	 .Lfunc_begin6 .Ltmp342, reg, 330
	.short	.Ltmp1188-.Ltmp1187             # Record length
.Ltmp1187:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1188:
	.cv_def_range	 .Lfunc_begin6 .Ltmp344, reg, 331
	.short	.Ltmp1190-.Ltmp1189             # Record length
.Ltmp1189:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1190:
	.cv_def_range	 .Lfunc_begin6 .Ltmp339, reg, 336
	.cv_def_range	 .Ltmp339 .Lfunc_end6, frame_ptr_rel, -16
	.short	.Ltmp1192-.Ltmp1191             # Record length
.Ltmp1191:
	.short	4414                            # Record kind: S_LOCAL
	.long	4144                            # TypeIndex
	.short	1                               # Flags
	.asciz	"thread"
	.p2align	2, 0x0
.Ltmp1192:
	.cv_def_range	 .Lfunc_begin6 .Ltmp344, reg, 337
	.short	.Ltmp1194-.Ltmp1193             # Record length
.Ltmp1193:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4136                            # Inlinee type index
	.cv_inline_linetable	27 1 193 .Lfunc_begin6 .Lfunc_end6
	.p2align	2, 0x0
.Ltmp1194:
	.short	.Ltmp1196-.Ltmp1195             # Record length
.Ltmp1195:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1196:
	.cv_def_range	 .Ltmp338 .Ltmp344, reg, 331
	.short	.Ltmp1198-.Ltmp1197             # Record length
.Ltmp1197:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1198:
	.cv_def_range	 .Ltmp338 .Ltmp339, reg, 336
	.cv_def_range	 .Ltmp339 .Ltmp414, frame_ptr_rel, -16
	.short	.Ltmp1200-.Ltmp1199             # Record length
.Ltmp1199:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"in0"
	.p2align	2, 0x0
.Ltmp1200:
	.cv_def_range	 .Ltmp341 .Ltmp414, reg, 328
	.short	.Ltmp1202-.Ltmp1201             # Record length
.Ltmp1201:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out0"
	.p2align	2, 0x0
.Ltmp1202:
	.cv_def_range	 .Ltmp342 .Ltmp344, reg, 330
	.cv_def_range	 .Ltmp344 .Ltmp414, frame_ptr_rel, -8
	.short	.Ltmp1204-.Ltmp1203             # Record length
.Ltmp1203:
	.short	4414                            # Record kind: S_LOCAL
	.long	117                             # TypeIndex
	.short	0                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp1204:
	.cv_def_range	 .Ltmp342 .Ltmp414, reg, 19
	.short	.Ltmp1206-.Ltmp1205             # Record length
.Ltmp1205:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4108                            # Inlinee type index
	.cv_inline_linetable	28 1 98 .Lfunc_begin6 .Lfunc_end6
	.p2align	2, 0x0
.Ltmp1206:
	.short	.Ltmp1208-.Ltmp1207             # Record length
.Ltmp1207:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"is_max"
	.p2align	2, 0x0
.Ltmp1208:
	.short	.Ltmp1210-.Ltmp1209             # Record length
.Ltmp1209:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"down"
	.p2align	2, 0x0
.Ltmp1210:
	.short	.Ltmp1212-.Ltmp1211             # Record length
.Ltmp1211:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"across"
	.p2align	2, 0x0
.Ltmp1212:
	.short	.Ltmp1214-.Ltmp1213             # Record length
.Ltmp1213:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"channels"
	.p2align	2, 0x0
.Ltmp1214:
	.short	.Ltmp1216-.Ltmp1215             # Record length
.Ltmp1215:
	.short	4414                            # Record kind: S_LOCAL
	.long	35                              # TypeIndex
	.short	1                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp1216:
	.cv_def_range	 .Ltmp351 .Ltmp414, reg, 338
	.short	.Ltmp1218-.Ltmp1217             # Record length
.Ltmp1217:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	1                               # Flags
	.asciz	"images"
	.p2align	2, 0x0
.Ltmp1218:
	.cv_def_range	 .Ltmp344 .Ltmp350 .Ltmp351 .Ltmp414, reg, 328
	.short	.Ltmp1220-.Ltmp1219             # Record length
.Ltmp1219:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out"
	.p2align	2, 0x0
.Ltmp1220:
	.cv_def_range	 .Ltmp344 .Ltmp350 .Ltmp351 .Ltmp414, frame_ptr_rel, -8
	.short	.Ltmp1222-.Ltmp1221             # Record length
.Ltmp1221:
	.short	4414                            # Record kind: S_LOCAL
	.long	1539                            # TypeIndex
	.short	257                             # Flags
	.asciz	"indices"
	.p2align	2, 0x0
.Ltmp1222:
	.short	.Ltmp1224-.Ltmp1223             # Record length
.Ltmp1223:
	.short	4359                            # Record kind: S_CONSTANT
	.long	4153                            # Type
	.byte	0x08, 0x00                      # Value
	.asciz	"count"                         # Name
	.p2align	2, 0x0
.Ltmp1224:
	.short	.Ltmp1226-.Ltmp1225             # Record length
.Ltmp1225:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"y"
	.p2align	2, 0x0
.Ltmp1226:
	.cv_def_range	 .Ltmp344 .Ltmp350 .Ltmp353 .Ltmp414, reg, 366
	.short	.Ltmp1228-.Ltmp1227             # Record length
.Ltmp1227:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x08, 0x00                      # Value
	.asciz	"tap"                           # Name
	.p2align	2, 0x0
.Ltmp1228:
	.short	.Ltmp1230-.Ltmp1229             # Record length
.Ltmp1229:
	.short	4414                            # Record kind: S_LOCAL
	.long	4154                            # TypeIndex
	.short	256                             # Flags
	.asciz	"chosen"
	.p2align	2, 0x0
.Ltmp1230:
	.short	.Ltmp1232-.Ltmp1231             # Record length
.Ltmp1231:
	.short	4414                            # Record kind: S_LOCAL
	.long	4155                            # TypeIndex
	.short	256                             # Flags
	.asciz	"made"
	.p2align	2, 0x0
.Ltmp1232:
	.short	.Ltmp1234-.Ltmp1233             # Record length
.Ltmp1233:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x08, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1234:
	.short	.Ltmp1236-.Ltmp1235             # Record length
.Ltmp1235:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	256                             # Flags
	.asciz	"start"
	.p2align	2, 0x0
.Ltmp1236:
	.short	.Ltmp1238-.Ltmp1237             # Record length
.Ltmp1237:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"x"
	.p2align	2, 0x0
.Ltmp1238:
	.short	.Ltmp1240-.Ltmp1239             # Record length
.Ltmp1239:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"row"
	.p2align	2, 0x0
.Ltmp1240:
	.short	.Ltmp1242-.Ltmp1241             # Record length
.Ltmp1241:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"line"
	.p2align	2, 0x0
.Ltmp1242:
	.short	.Ltmp1244-.Ltmp1243             # Record length
.Ltmp1243:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"column"
	.p2align	2, 0x0
.Ltmp1244:
	.short	.Ltmp1246-.Ltmp1245             # Record length
.Ltmp1245:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	256                             # Flags
	.asciz	"seen"
	.p2align	2, 0x0
.Ltmp1246:
	.short	.Ltmp1248-.Ltmp1247             # Record length
.Ltmp1247:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	256                             # Flags
	.asciz	"value"
	.p2align	2, 0x0
.Ltmp1248:
	.short	.Ltmp1250-.Ltmp1249             # Record length
.Ltmp1249:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"wins"
	.p2align	2, 0x0
.Ltmp1250:
	.short	.Ltmp1252-.Ltmp1251             # Record length
.Ltmp1251:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x08, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1252:
	.short	.Ltmp1254-.Ltmp1253             # Record length
.Ltmp1253:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4111                            # Inlinee type index
	.cv_inline_linetable	29 1 69 .Lfunc_begin6 .Lfunc_end6
	.p2align	2, 0x0
.Ltmp1254:
	.short	.Ltmp1256-.Ltmp1255             # Record length
.Ltmp1255:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"axis"
	.p2align	2, 0x0
.Ltmp1256:
	.short	.Ltmp1258-.Ltmp1257             # Record length
.Ltmp1257:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"result"
	.p2align	2, 0x0
.Ltmp1258:
	.short	.Ltmp1260-.Ltmp1259             # Record length
.Ltmp1259:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp1260:
	.short	.Ltmp1262-.Ltmp1261             # Record length
.Ltmp1261:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"at"
	.p2align	2, 0x0
.Ltmp1262:
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	.Ltmp1264-.Ltmp1263             # Record length
.Ltmp1263:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4111                            # Inlinee type index
	.cv_inline_linetable	30 1 69 .Lfunc_begin6 .Lfunc_end6
	.p2align	2, 0x0
.Ltmp1264:
	.short	.Ltmp1266-.Ltmp1265             # Record length
.Ltmp1265:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"axis"
	.p2align	2, 0x0
.Ltmp1266:
	.short	.Ltmp1268-.Ltmp1267             # Record length
.Ltmp1267:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	1                               # Flags
	.asciz	"result"
	.p2align	2, 0x0
.Ltmp1268:
	.cv_def_range	 .Ltmp372 .Ltmp374 .Ltmp390 .Ltmp393 .Ltmp398 .Ltmp400 .Ltmp405 .Ltmp408, reg, 366
	.short	.Ltmp1270-.Ltmp1269             # Record length
.Ltmp1269:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp1270:
	.short	.Ltmp1272-.Ltmp1271             # Record length
.Ltmp1271:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"at"
	.p2align	2, 0x0
.Ltmp1272:
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4431                            # Record kind: S_PROC_ID_END
.Ltmp1178:
	.p2align	2, 0x0
	.cv_linetable	26, pool_eae21ca13c9da049, .Lfunc_end6
	.long	241                             # Symbol subsection for unpool_16359a221c24c220
	.long	.Ltmp1274-.Ltmp1273             # Subsection size
.Ltmp1273:
	.short	.Ltmp1276-.Ltmp1275             # Record length
.Ltmp1275:
	.short	4423                            # Record kind: S_GPROC32_ID
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	0                               # PtrNext
	.long	.Lfunc_end7-unpool_16359a221c24c220 # Code size
	.long	0                               # Offset after prologue
	.long	0                               # Offset before epilogue
	.long	4163                            # Function type index
	.secrel32	unpool_16359a221c24c220 # Function section relative address
	.secidx	unpool_16359a221c24c220         # Function section index
	.byte	129                             # Flags
	.asciz	"unpool_16359a221c24c220"       # Function name
	.p2align	2, 0x0
.Ltmp1276:
	.short	.Ltmp1278-.Ltmp1277             # Record length
.Ltmp1277:
	.short	4114                            # Record kind: S_FRAMEPROC
	.long	128                             # FrameSize
	.long	0                               # Padding
	.long	0                               # Offset of padding
	.long	56                              # Bytes of callee saved registers
	.long	0                               # Exception handler offset
	.short	0                               # Exception handler section
	.long	1220608                         # Flags (defines frame register)
	.p2align	2, 0x0
.Ltmp1278:
	.short	.Ltmp1280-.Ltmp1279             # Record length
.Ltmp1279:
	.short	4456                            # Record kind: S_INLINEES
	.long	1                               # Count
	.long	4137                            # Inlinee
	.p2align	2, 0x0
.Ltmp1280:
	.short	.Ltmp1282-.Ltmp1281             # Record length
.Ltmp1281:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	1                               # Flags
	.asciz	"arguments"
	.p2align	2, 0x0
.Ltmp1282:
	.cv_def_range	 .Lfunc_begin7 .Ltmp421, reg, 330
	.short	.Ltmp1284-.Ltmp1283             # Record length
.Ltmp1283:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1284:
	.cv_def_range	 .Lfunc_begin7 .Ltmp424, reg, 331
	.short	.Ltmp1286-.Ltmp1285             # Record length
.Ltmp1285:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1286:
	.cv_def_range	 .Lfunc_begin7 .Ltmp418, reg, 336
	.cv_def_range	 .Ltmp418 .Lfunc_end7, frame_ptr_rel, -112
	.short	.Ltmp1288-.Ltmp1287             # Record length
.Ltmp1287:
	.short	4414                            # Record kind: S_LOCAL
	.long	4144                            # TypeIndex
	.short	1                               # Flags
	.asciz	"thread"
	.p2align	2, 0x0
.Ltmp1288:
	.cv_def_range	 .Lfunc_begin7 .Ltmp424, reg, 337
	.short	.Ltmp1290-.Ltmp1289             # Record length
.Ltmp1289:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4137                            # Inlinee type index
	.cv_inline_linetable	32 1 200 .Lfunc_begin7 .Lfunc_end7
	.p2align	2, 0x0
.Ltmp1290:
	.short	.Ltmp1292-.Ltmp1291             # Record length
.Ltmp1291:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1292:
	.cv_def_range	 .Ltmp417 .Ltmp424, reg, 331
	.short	.Ltmp1294-.Ltmp1293             # Record length
.Ltmp1293:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1294:
	.cv_def_range	 .Ltmp417 .Ltmp418, reg, 336
	.cv_def_range	 .Ltmp418 .Ltmp478, frame_ptr_rel, -112
	.short	.Ltmp1296-.Ltmp1295             # Record length
.Ltmp1295:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"in0"
	.p2align	2, 0x0
.Ltmp1296:
	.cv_def_range	 .Ltmp420 .Ltmp423, reg, 336
	.short	.Ltmp1298-.Ltmp1297             # Record length
.Ltmp1297:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out0"
	.p2align	2, 0x0
.Ltmp1298:
	.cv_def_range	 .Ltmp421 .Ltmp424, reg, 330
	.cv_def_range	 .Ltmp424 .Ltmp478, frame_ptr_rel, -88
	.short	.Ltmp1300-.Ltmp1299             # Record length
.Ltmp1299:
	.short	4414                            # Record kind: S_LOCAL
	.long	117                             # TypeIndex
	.short	0                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp1300:
	.cv_def_range	 .Ltmp421 .Ltmp424 .Ltmp426 .Ltmp429, reg, 19
	.cv_def_range	 .Ltmp424 .Ltmp426 .Ltmp429 .Ltmp478, frame_ptr_rel, -96
	.short	.Ltmp1302-.Ltmp1301             # Record length
.Ltmp1301:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4119                            # Inlinee type index
	.cv_inline_linetable	33 1 129 .Lfunc_begin7 .Lfunc_end7
	.p2align	2, 0x0
.Ltmp1302:
	.short	.Ltmp1304-.Ltmp1303             # Record length
.Ltmp1303:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"is_max"
	.p2align	2, 0x0
.Ltmp1304:
	.short	.Ltmp1306-.Ltmp1305             # Record length
.Ltmp1305:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"down"
	.p2align	2, 0x0
.Ltmp1306:
	.short	.Ltmp1308-.Ltmp1307             # Record length
.Ltmp1307:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"across"
	.p2align	2, 0x0
.Ltmp1308:
	.short	.Ltmp1310-.Ltmp1309             # Record length
.Ltmp1309:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"channels"
	.p2align	2, 0x0
.Ltmp1310:
	.short	.Ltmp1312-.Ltmp1311             # Record length
.Ltmp1311:
	.short	4414                            # Record kind: S_LOCAL
	.long	35                              # TypeIndex
	.short	257                             # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp1312:
	.short	.Ltmp1314-.Ltmp1313             # Record length
.Ltmp1313:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	257                             # Flags
	.asciz	"gradient"
	.p2align	2, 0x0
.Ltmp1314:
	.short	.Ltmp1316-.Ltmp1315             # Record length
.Ltmp1315:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out"
	.p2align	2, 0x0
.Ltmp1316:
	.cv_def_range	 .Ltmp430 .Ltmp478, frame_ptr_rel, -88
	.short	.Ltmp1318-.Ltmp1317             # Record length
.Ltmp1317:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	257                             # Flags
	.asciz	"indices"
	.p2align	2, 0x0
.Ltmp1318:
	.short	.Ltmp1320-.Ltmp1319             # Record length
.Ltmp1319:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x00, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1320:
	.short	.Ltmp1322-.Ltmp1321             # Record length
.Ltmp1321:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	0                               # Flags
	.asciz	"sums"
	.p2align	2, 0x0
.Ltmp1322:
	.cv_def_range	 .Ltmp437 .Ltmp478, reg, 328
	.short	.Ltmp1324-.Ltmp1323             # Record length
.Ltmp1323:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"row"
	.p2align	2, 0x0
.Ltmp1324:
	.short	.Ltmp1326-.Ltmp1325             # Record length
.Ltmp1325:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"column"
	.p2align	2, 0x0
.Ltmp1326:
	.cv_def_range	 .Ltmp438 .Ltmp440, reg, 20
	.short	.Ltmp1328-.Ltmp1327             # Record length
.Ltmp1327:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"line"
	.p2align	2, 0x0
.Ltmp1328:
	.cv_def_range	 .Ltmp433 .Ltmp444, reg, 18
	.cv_def_range	 .Ltmp444 .Ltmp478, reg, 361
	.short	.Ltmp1330-.Ltmp1329             # Record length
.Ltmp1329:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	0                               # Flags
	.asciz	"y"
	.p2align	2, 0x0
.Ltmp1330:
	.cv_def_range	 .Ltmp439 .Ltmp443, reg, 19
	.cv_def_range	 .Ltmp443 .Ltmp444, reg, 364
	.cv_def_range	 .Ltmp444 .Ltmp446 .Ltmp447 .Ltmp478, reg, 340
	.short	.Ltmp1332-.Ltmp1331             # Record length
.Ltmp1331:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	0                               # Flags
	.asciz	"x"
	.p2align	2, 0x0
.Ltmp1332:
	.cv_def_range	 .Ltmp447 .Ltmp449, reg, 20
	.short	.Ltmp1334-.Ltmp1333             # Record length
.Ltmp1333:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap_down"
	.p2align	2, 0x0
.Ltmp1334:
	.short	.Ltmp1336-.Ltmp1335             # Record length
.Ltmp1335:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap_across"
	.p2align	2, 0x0
.Ltmp1336:
	.short	.Ltmp1338-.Ltmp1337             # Record length
.Ltmp1337:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"at"
	.p2align	2, 0x0
.Ltmp1338:
	.short	.Ltmp1340-.Ltmp1339             # Record length
.Ltmp1339:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp1340:
	.short	.Ltmp1342-.Ltmp1341             # Record length
.Ltmp1341:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	0                               # Flags
	.asciz	"area"
	.p2align	2, 0x0
.Ltmp1342:
	.cv_def_range	 .Ltmp453 .Ltmp478, reg, 253
	.short	.Ltmp1344-.Ltmp1343             # Record length
.Ltmp1343:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x08, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1344:
	.short	.Ltmp1346-.Ltmp1345             # Record length
.Ltmp1345:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	0                               # Flags
	.asciz	"share"
	.p2align	2, 0x0
.Ltmp1346:
	.cv_def_range	 .Ltmp454 .Ltmp455 .Ltmp457 .Ltmp458 .Ltmp460 .Ltmp461 .Ltmp463 .Ltmp464 .Ltmp466 .Ltmp467 .Ltmp469 .Ltmp470 .Ltmp472 .Ltmp473 .Ltmp475 .Ltmp476, reg, 254
	.short	.Ltmp1348-.Ltmp1347             # Record length
.Ltmp1347:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4122                            # Inlinee type index
	.cv_inline_linetable	34 1 79 .Lfunc_begin7 .Lfunc_end7
	.p2align	2, 0x0
.Ltmp1348:
	.short	.Ltmp1350-.Ltmp1349             # Record length
.Ltmp1349:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"axis"
	.p2align	2, 0x0
.Ltmp1350:
	.short	.Ltmp1352-.Ltmp1351             # Record length
.Ltmp1351:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	1                               # Flags
	.asciz	"pixel"
	.p2align	2, 0x0
.Ltmp1352:
	.cv_def_range	 .Ltmp433 .Ltmp436, reg, 18
	.short	.Ltmp1354-.Ltmp1353             # Record length
.Ltmp1353:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4125                            # Inlinee type index
	.cv_inline_linetable	35 1 57 .Lfunc_begin7 .Lfunc_end7
	.p2align	2, 0x0
.Ltmp1354:
	.short	.Ltmp1356-.Ltmp1355             # Record length
.Ltmp1355:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	257                             # Flags
	.asciz	"a"
	.p2align	2, 0x0
.Ltmp1356:
	.short	.Ltmp1358-.Ltmp1357             # Record length
.Ltmp1357:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	257                             # Flags
	.asciz	"b"
	.p2align	2, 0x0
.Ltmp1358:
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4431                            # Record kind: S_PROC_ID_END
.Ltmp1274:
	.p2align	2, 0x0
	.cv_linetable	31, unpool_16359a221c24c220, .Lfunc_end7
	.long	241                             # Symbol subsection for pool_a0f686644b3ebeae
	.long	.Ltmp1360-.Ltmp1359             # Subsection size
.Ltmp1359:
	.short	.Ltmp1362-.Ltmp1361             # Record length
.Ltmp1361:
	.short	4423                            # Record kind: S_GPROC32_ID
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	0                               # PtrNext
	.long	.Lfunc_end8-pool_a0f686644b3ebeae # Code size
	.long	0                               # Offset after prologue
	.long	0                               # Offset before epilogue
	.long	4164                            # Function type index
	.secrel32	pool_a0f686644b3ebeae   # Function section relative address
	.secidx	pool_a0f686644b3ebeae           # Function section index
	.byte	129                             # Flags
	.asciz	"pool_a0f686644b3ebeae"         # Function name
	.p2align	2, 0x0
.Ltmp1362:
	.short	.Ltmp1364-.Ltmp1363             # Record length
.Ltmp1363:
	.short	4114                            # Record kind: S_FRAMEPROC
	.long	24                              # FrameSize
	.long	0                               # Padding
	.long	0                               # Offset of padding
	.long	48                              # Bytes of callee saved registers
	.long	0                               # Exception handler offset
	.short	0                               # Exception handler section
	.long	1220608                         # Flags (defines frame register)
	.p2align	2, 0x0
.Ltmp1364:
	.short	.Ltmp1366-.Ltmp1365             # Record length
.Ltmp1365:
	.short	4456                            # Record kind: S_INLINEES
	.long	1                               # Count
	.long	4138                            # Inlinee
	.p2align	2, 0x0
.Ltmp1366:
	.short	.Ltmp1368-.Ltmp1367             # Record length
.Ltmp1367:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	1                               # Flags
	.asciz	"arguments"
	.p2align	2, 0x0
.Ltmp1368:
	.cv_def_range	 .Lfunc_begin8 .Ltmp485, reg, 330
	.short	.Ltmp1370-.Ltmp1369             # Record length
.Ltmp1369:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1370:
	.cv_def_range	 .Lfunc_begin8 .Ltmp486, reg, 331
	.short	.Ltmp1372-.Ltmp1371             # Record length
.Ltmp1371:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1372:
	.cv_def_range	 .Lfunc_begin8 .Lfunc_end8, reg, 336
	.short	.Ltmp1374-.Ltmp1373             # Record length
.Ltmp1373:
	.short	4414                            # Record kind: S_LOCAL
	.long	4144                            # TypeIndex
	.short	1                               # Flags
	.asciz	"thread"
	.p2align	2, 0x0
.Ltmp1374:
	.cv_def_range	 .Lfunc_begin8 .Ltmp482, reg, 337
	.short	.Ltmp1376-.Ltmp1375             # Record length
.Ltmp1375:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4138                            # Inlinee type index
	.cv_inline_linetable	37 1 207 .Lfunc_begin8 .Lfunc_end8
	.p2align	2, 0x0
.Ltmp1376:
	.short	.Ltmp1378-.Ltmp1377             # Record length
.Ltmp1377:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1378:
	.cv_def_range	 .Ltmp481 .Ltmp486, reg, 331
	.short	.Ltmp1380-.Ltmp1379             # Record length
.Ltmp1379:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1380:
	.cv_def_range	 .Ltmp481 .Ltmp529, reg, 336
	.short	.Ltmp1382-.Ltmp1381             # Record length
.Ltmp1381:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"in0"
	.p2align	2, 0x0
.Ltmp1382:
	.cv_def_range	 .Ltmp484 .Ltmp529, reg, 328
	.short	.Ltmp1384-.Ltmp1383             # Record length
.Ltmp1383:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out0"
	.p2align	2, 0x0
.Ltmp1384:
	.cv_def_range	 .Ltmp485 .Ltmp529, reg, 330
	.short	.Ltmp1386-.Ltmp1385             # Record length
.Ltmp1385:
	.short	4414                            # Record kind: S_LOCAL
	.long	117                             # TypeIndex
	.short	0                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp1386:
	.cv_def_range	 .Ltmp485 .Ltmp529, reg, 19
	.short	.Ltmp1388-.Ltmp1387             # Record length
.Ltmp1387:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4108                            # Inlinee type index
	.cv_inline_linetable	38 1 98 .Lfunc_begin8 .Lfunc_end8
	.p2align	2, 0x0
.Ltmp1388:
	.short	.Ltmp1390-.Ltmp1389             # Record length
.Ltmp1389:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"is_max"
	.p2align	2, 0x0
.Ltmp1390:
	.short	.Ltmp1392-.Ltmp1391             # Record length
.Ltmp1391:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"down"
	.p2align	2, 0x0
.Ltmp1392:
	.short	.Ltmp1394-.Ltmp1393             # Record length
.Ltmp1393:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"across"
	.p2align	2, 0x0
.Ltmp1394:
	.short	.Ltmp1396-.Ltmp1395             # Record length
.Ltmp1395:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"channels"
	.p2align	2, 0x0
.Ltmp1396:
	.short	.Ltmp1398-.Ltmp1397             # Record length
.Ltmp1397:
	.short	4414                            # Record kind: S_LOCAL
	.long	35                              # TypeIndex
	.short	1                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp1398:
	.cv_def_range	 .Ltmp493 .Ltmp529, reg, 337
	.short	.Ltmp1400-.Ltmp1399             # Record length
.Ltmp1399:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	1                               # Flags
	.asciz	"images"
	.p2align	2, 0x0
.Ltmp1400:
	.cv_def_range	 .Ltmp486 .Ltmp529, reg, 328
	.short	.Ltmp1402-.Ltmp1401             # Record length
.Ltmp1401:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out"
	.p2align	2, 0x0
.Ltmp1402:
	.cv_def_range	 .Ltmp486 .Ltmp529, reg, 330
	.short	.Ltmp1404-.Ltmp1403             # Record length
.Ltmp1403:
	.short	4414                            # Record kind: S_LOCAL
	.long	1539                            # TypeIndex
	.short	257                             # Flags
	.asciz	"indices"
	.p2align	2, 0x0
.Ltmp1404:
	.short	.Ltmp1406-.Ltmp1405             # Record length
.Ltmp1405:
	.short	4359                            # Record kind: S_CONSTANT
	.long	4153                            # Type
	.byte	0x03, 0x00                      # Value
	.asciz	"count"                         # Name
	.p2align	2, 0x0
.Ltmp1406:
	.short	.Ltmp1408-.Ltmp1407             # Record length
.Ltmp1407:
	.short	4414                            # Record kind: S_LOCAL
	.long	4155                            # TypeIndex
	.short	0                               # Flags
	.asciz	"made"
	.p2align	2, 0x0
.Ltmp1408:
	.cv_def_range	 .Ltmp486 .Ltmp490 .Ltmp502 .Ltmp529, subfield_reg, 158, 8
	.short	.Ltmp1410-.Ltmp1409             # Record length
.Ltmp1409:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x05, 0x00                      # Value
	.asciz	"tap"                           # Name
	.p2align	2, 0x0
.Ltmp1410:
	.short	.Ltmp1412-.Ltmp1411             # Record length
.Ltmp1411:
	.short	4414                            # Record kind: S_LOCAL
	.long	4154                            # TypeIndex
	.short	256                             # Flags
	.asciz	"chosen"
	.p2align	2, 0x0
.Ltmp1412:
	.short	.Ltmp1414-.Ltmp1413             # Record length
.Ltmp1413:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x03, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1414:
	.short	.Ltmp1416-.Ltmp1415             # Record length
.Ltmp1415:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	256                             # Flags
	.asciz	"start"
	.p2align	2, 0x0
.Ltmp1416:
	.short	.Ltmp1418-.Ltmp1417             # Record length
.Ltmp1417:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"x"
	.p2align	2, 0x0
.Ltmp1418:
	.short	.Ltmp1420-.Ltmp1419             # Record length
.Ltmp1419:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"y"
	.p2align	2, 0x0
.Ltmp1420:
	.short	.Ltmp1422-.Ltmp1421             # Record length
.Ltmp1421:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"row"
	.p2align	2, 0x0
.Ltmp1422:
	.short	.Ltmp1424-.Ltmp1423             # Record length
.Ltmp1423:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"line"
	.p2align	2, 0x0
.Ltmp1424:
	.short	.Ltmp1426-.Ltmp1425             # Record length
.Ltmp1425:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"column"
	.p2align	2, 0x0
.Ltmp1426:
	.short	.Ltmp1428-.Ltmp1427             # Record length
.Ltmp1427:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	256                             # Flags
	.asciz	"seen"
	.p2align	2, 0x0
.Ltmp1428:
	.short	.Ltmp1430-.Ltmp1429             # Record length
.Ltmp1429:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	256                             # Flags
	.asciz	"value"
	.p2align	2, 0x0
.Ltmp1430:
	.short	.Ltmp1432-.Ltmp1431             # Record length
.Ltmp1431:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"wins"
	.p2align	2, 0x0
.Ltmp1432:
	.short	.Ltmp1434-.Ltmp1433             # Record length
.Ltmp1433:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x03, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1434:
	.short	.Ltmp1436-.Ltmp1435             # Record length
.Ltmp1435:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4111                            # Inlinee type index
	.cv_inline_linetable	39 1 69 .Lfunc_begin8 .Lfunc_end8
	.p2align	2, 0x0
.Ltmp1436:
	.short	.Ltmp1438-.Ltmp1437             # Record length
.Ltmp1437:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"axis"
	.p2align	2, 0x0
.Ltmp1438:
	.short	.Ltmp1440-.Ltmp1439             # Record length
.Ltmp1439:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"result"
	.p2align	2, 0x0
.Ltmp1440:
	.short	.Ltmp1442-.Ltmp1441             # Record length
.Ltmp1441:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp1442:
	.short	.Ltmp1444-.Ltmp1443             # Record length
.Ltmp1443:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"at"
	.p2align	2, 0x0
.Ltmp1444:
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	.Ltmp1446-.Ltmp1445             # Record length
.Ltmp1445:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4111                            # Inlinee type index
	.cv_inline_linetable	40 1 69 .Lfunc_begin8 .Lfunc_end8
	.p2align	2, 0x0
.Ltmp1446:
	.short	.Ltmp1448-.Ltmp1447             # Record length
.Ltmp1447:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"axis"
	.p2align	2, 0x0
.Ltmp1448:
	.short	.Ltmp1450-.Ltmp1449             # Record length
.Ltmp1449:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"result"
	.p2align	2, 0x0
.Ltmp1450:
	.short	.Ltmp1452-.Ltmp1451             # Record length
.Ltmp1451:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp1452:
	.short	.Ltmp1454-.Ltmp1453             # Record length
.Ltmp1453:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"at"
	.p2align	2, 0x0
.Ltmp1454:
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4431                            # Record kind: S_PROC_ID_END
.Ltmp1360:
	.p2align	2, 0x0
	.cv_linetable	36, pool_a0f686644b3ebeae, .Lfunc_end8
	.long	241                             # Symbol subsection for unpool_38ce68962b13076c
	.long	.Ltmp1456-.Ltmp1455             # Subsection size
.Ltmp1455:
	.short	.Ltmp1458-.Ltmp1457             # Record length
.Ltmp1457:
	.short	4423                            # Record kind: S_GPROC32_ID
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	0                               # PtrNext
	.long	.Lfunc_end9-unpool_38ce68962b13076c # Code size
	.long	0                               # Offset after prologue
	.long	0                               # Offset before epilogue
	.long	4165                            # Function type index
	.secrel32	unpool_38ce68962b13076c # Function section relative address
	.secidx	unpool_38ce68962b13076c         # Function section index
	.byte	129                             # Flags
	.asciz	"unpool_38ce68962b13076c"       # Function name
	.p2align	2, 0x0
.Ltmp1458:
	.short	.Ltmp1460-.Ltmp1459             # Record length
.Ltmp1459:
	.short	4114                            # Record kind: S_FRAMEPROC
	.long	48                              # FrameSize
	.long	0                               # Padding
	.long	0                               # Offset of padding
	.long	56                              # Bytes of callee saved registers
	.long	0                               # Exception handler offset
	.short	0                               # Exception handler section
	.long	1220608                         # Flags (defines frame register)
	.p2align	2, 0x0
.Ltmp1460:
	.short	.Ltmp1462-.Ltmp1461             # Record length
.Ltmp1461:
	.short	4456                            # Record kind: S_INLINEES
	.long	1                               # Count
	.long	4139                            # Inlinee
	.p2align	2, 0x0
.Ltmp1462:
	.short	.Ltmp1464-.Ltmp1463             # Record length
.Ltmp1463:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	1                               # Flags
	.asciz	"arguments"
	.p2align	2, 0x0
.Ltmp1464:
	.cv_def_range	 .Lfunc_begin9 .Ltmp535, reg, 330
	.short	.Ltmp1466-.Ltmp1465             # Record length
.Ltmp1465:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1466:
	.cv_def_range	 .Lfunc_begin9 .Ltmp535, reg, 331
	.short	.Ltmp1468-.Ltmp1467             # Record length
.Ltmp1467:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1468:
	.cv_def_range	 .Lfunc_begin9 .Ltmp533, reg, 336
	.cv_def_range	 .Ltmp533 .Lfunc_end9, frame_ptr_rel, -32
	.short	.Ltmp1470-.Ltmp1469             # Record length
.Ltmp1469:
	.short	4414                            # Record kind: S_LOCAL
	.long	4144                            # TypeIndex
	.short	1                               # Flags
	.asciz	"thread"
	.p2align	2, 0x0
.Ltmp1470:
	.cv_def_range	 .Lfunc_begin9 .Ltmp535, reg, 337
	.short	.Ltmp1472-.Ltmp1471             # Record length
.Ltmp1471:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4139                            # Inlinee type index
	.cv_inline_linetable	42 1 214 .Lfunc_begin9 .Lfunc_end9
	.p2align	2, 0x0
.Ltmp1472:
	.short	.Ltmp1474-.Ltmp1473             # Record length
.Ltmp1473:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1474:
	.cv_def_range	 .Ltmp532 .Ltmp534, reg, 331
	.short	.Ltmp1476-.Ltmp1475             # Record length
.Ltmp1475:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1476:
	.cv_def_range	 .Ltmp532 .Ltmp533, reg, 336
	.cv_def_range	 .Ltmp533 .Ltmp534 .Ltmp535 .Ltmp619, frame_ptr_rel, -32
	.short	.Ltmp1478-.Ltmp1477             # Record length
.Ltmp1477:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"in0"
	.p2align	2, 0x0
.Ltmp1478:
	.cv_def_range	 .Ltmp535 .Ltmp619, frame_ptr_rel, -24
	.short	.Ltmp1480-.Ltmp1479             # Record length
.Ltmp1479:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out0"
	.p2align	2, 0x0
.Ltmp1480:
	.cv_def_range	 .Ltmp535 .Ltmp619, frame_ptr_rel, 0
	.short	.Ltmp1482-.Ltmp1481             # Record length
.Ltmp1481:
	.short	4414                            # Record kind: S_LOCAL
	.long	117                             # TypeIndex
	.short	0                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp1482:
	.cv_def_range	 .Ltmp535 .Ltmp537 .Ltmp540 .Ltmp619, frame_ptr_rel, -8
	.cv_def_range	 .Ltmp537 .Ltmp540, reg, 19
	.short	.Ltmp1484-.Ltmp1483             # Record length
.Ltmp1483:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4119                            # Inlinee type index
	.cv_inline_linetable	43 1 129 .Lfunc_begin9 .Lfunc_end9
	.p2align	2, 0x0
.Ltmp1484:
	.short	.Ltmp1486-.Ltmp1485             # Record length
.Ltmp1485:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"is_max"
	.p2align	2, 0x0
.Ltmp1486:
	.short	.Ltmp1488-.Ltmp1487             # Record length
.Ltmp1487:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"down"
	.p2align	2, 0x0
.Ltmp1488:
	.short	.Ltmp1490-.Ltmp1489             # Record length
.Ltmp1489:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"across"
	.p2align	2, 0x0
.Ltmp1490:
	.short	.Ltmp1492-.Ltmp1491             # Record length
.Ltmp1491:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"channels"
	.p2align	2, 0x0
.Ltmp1492:
	.short	.Ltmp1494-.Ltmp1493             # Record length
.Ltmp1493:
	.short	4414                            # Record kind: S_LOCAL
	.long	35                              # TypeIndex
	.short	1                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp1494:
	.cv_def_range	 .Ltmp542 .Ltmp545, reg, 339
	.short	.Ltmp1496-.Ltmp1495             # Record length
.Ltmp1495:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	1                               # Flags
	.asciz	"gradient"
	.p2align	2, 0x0
.Ltmp1496:
	.cv_def_range	 .Ltmp542 .Ltmp619, frame_ptr_rel, -24
	.short	.Ltmp1498-.Ltmp1497             # Record length
.Ltmp1497:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out"
	.p2align	2, 0x0
.Ltmp1498:
	.cv_def_range	 .Ltmp542 .Ltmp619, frame_ptr_rel, 0
	.short	.Ltmp1500-.Ltmp1499             # Record length
.Ltmp1499:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	257                             # Flags
	.asciz	"indices"
	.p2align	2, 0x0
.Ltmp1500:
	.short	.Ltmp1502-.Ltmp1501             # Record length
.Ltmp1501:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"column"
	.p2align	2, 0x0
.Ltmp1502:
	.cv_def_range	 .Ltmp541 .Ltmp552, reg, 23
	.short	.Ltmp1504-.Ltmp1503             # Record length
.Ltmp1503:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	0                               # Flags
	.asciz	"sums"
	.p2align	2, 0x0
.Ltmp1504:
	.cv_def_range	 .Ltmp551 .Ltmp619, reg, 337
	.short	.Ltmp1506-.Ltmp1505             # Record length
.Ltmp1505:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"row"
	.p2align	2, 0x0
.Ltmp1506:
	.short	.Ltmp1508-.Ltmp1507             # Record length
.Ltmp1507:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x00, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1508:
	.short	.Ltmp1510-.Ltmp1509             # Record length
.Ltmp1509:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"line"
	.p2align	2, 0x0
.Ltmp1510:
	.cv_def_range	 .Ltmp546 .Ltmp553, reg, 19
	.cv_def_range	 .Ltmp553 .Ltmp619, reg, 17
	.short	.Ltmp1512-.Ltmp1511             # Record length
.Ltmp1511:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	0                               # Flags
	.asciz	"y"
	.p2align	2, 0x0
.Ltmp1512:
	.cv_def_range	 .Ltmp547 .Ltmp550, reg, 362
	.short	.Ltmp1514-.Ltmp1513             # Record length
.Ltmp1513:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	0                               # Flags
	.asciz	"x"
	.p2align	2, 0x0
.Ltmp1514:
	.cv_def_range	 .Ltmp556 .Ltmp558, reg, 363
	.cv_def_range	 .Ltmp558 .Ltmp569, reg, 331
	.cv_def_range	 .Ltmp569 .Ltmp582, frame_ptr_rel, -16
	.cv_def_range	 .Ltmp582 .Ltmp595, reg, 333
	.cv_def_range	 .Ltmp595 .Ltmp607, reg, 336
	.short	.Ltmp1516-.Ltmp1515             # Record length
.Ltmp1515:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap_down"
	.p2align	2, 0x0
.Ltmp1516:
	.short	.Ltmp1518-.Ltmp1517             # Record length
.Ltmp1517:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap_across"
	.p2align	2, 0x0
.Ltmp1518:
	.short	.Ltmp1520-.Ltmp1519             # Record length
.Ltmp1519:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"at"
	.p2align	2, 0x0
.Ltmp1520:
	.short	.Ltmp1522-.Ltmp1521             # Record length
.Ltmp1521:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp1522:
	.short	.Ltmp1524-.Ltmp1523             # Record length
.Ltmp1523:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	256                             # Flags
	.asciz	"area"
	.p2align	2, 0x0
.Ltmp1524:
	.short	.Ltmp1526-.Ltmp1525             # Record length
.Ltmp1525:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x03, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1526:
	.short	.Ltmp1528-.Ltmp1527             # Record length
.Ltmp1527:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	0                               # Flags
	.asciz	"share"
	.p2align	2, 0x0
.Ltmp1528:
	.cv_def_range	 .Ltmp560 .Ltmp561 .Ltmp563 .Ltmp564 .Ltmp566 .Ltmp567 .Ltmp573 .Ltmp574 .Ltmp576 .Ltmp577 .Ltmp579 .Ltmp580 .Ltmp586 .Ltmp587 .Ltmp589 .Ltmp590 .Ltmp592 .Ltmp593 .Ltmp599 .Ltmp600 .Ltmp602 .Ltmp603 .Ltmp605 .Ltmp606 .Ltmp610 .Ltmp611 .Ltmp613 .Ltmp614 .Ltmp616 .Ltmp617, reg, 158
	.short	.Ltmp1530-.Ltmp1529             # Record length
.Ltmp1529:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4122                            # Inlinee type index
	.cv_inline_linetable	44 1 79 .Lfunc_begin9 .Lfunc_end9
	.p2align	2, 0x0
.Ltmp1530:
	.short	.Ltmp1532-.Ltmp1531             # Record length
.Ltmp1531:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"axis"
	.p2align	2, 0x0
.Ltmp1532:
	.short	.Ltmp1534-.Ltmp1533             # Record length
.Ltmp1533:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	1                               # Flags
	.asciz	"pixel"
	.p2align	2, 0x0
.Ltmp1534:
	.cv_def_range	 .Ltmp546 .Ltmp549, reg, 19
	.short	.Ltmp1536-.Ltmp1535             # Record length
.Ltmp1535:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4125                            # Inlinee type index
	.cv_inline_linetable	45 1 57 .Lfunc_begin9 .Lfunc_end9
	.p2align	2, 0x0
.Ltmp1536:
	.short	.Ltmp1538-.Ltmp1537             # Record length
.Ltmp1537:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	257                             # Flags
	.asciz	"a"
	.p2align	2, 0x0
.Ltmp1538:
	.short	.Ltmp1540-.Ltmp1539             # Record length
.Ltmp1539:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	257                             # Flags
	.asciz	"b"
	.p2align	2, 0x0
.Ltmp1540:
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4431                            # Record kind: S_PROC_ID_END
.Ltmp1456:
	.p2align	2, 0x0
	.cv_linetable	41, unpool_38ce68962b13076c, .Lfunc_end9
	.long	241                             # Symbol subsection for pool_795829c349f0fdb6
	.long	.Ltmp1542-.Ltmp1541             # Subsection size
.Ltmp1541:
	.short	.Ltmp1544-.Ltmp1543             # Record length
.Ltmp1543:
	.short	4423                            # Record kind: S_GPROC32_ID
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	0                               # PtrNext
	.long	.Lfunc_end10-pool_795829c349f0fdb6 # Code size
	.long	0                               # Offset after prologue
	.long	0                               # Offset before epilogue
	.long	4166                            # Function type index
	.secrel32	pool_795829c349f0fdb6   # Function section relative address
	.secidx	pool_795829c349f0fdb6           # Function section index
	.byte	129                             # Flags
	.asciz	"pool_795829c349f0fdb6"         # Function name
	.p2align	2, 0x0
.Ltmp1544:
	.short	.Ltmp1546-.Ltmp1545             # Record length
.Ltmp1545:
	.short	4114                            # Record kind: S_FRAMEPROC
	.long	8                               # FrameSize
	.long	0                               # Padding
	.long	0                               # Offset of padding
	.long	24                              # Bytes of callee saved registers
	.long	0                               # Exception handler offset
	.short	0                               # Exception handler section
	.long	1220608                         # Flags (defines frame register)
	.p2align	2, 0x0
.Ltmp1546:
	.short	.Ltmp1548-.Ltmp1547             # Record length
.Ltmp1547:
	.short	4456                            # Record kind: S_INLINEES
	.long	1                               # Count
	.long	4140                            # Inlinee
	.p2align	2, 0x0
.Ltmp1548:
	.short	.Ltmp1550-.Ltmp1549             # Record length
.Ltmp1549:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	1                               # Flags
	.asciz	"arguments"
	.p2align	2, 0x0
.Ltmp1550:
	.cv_def_range	 .Lfunc_begin10 .Ltmp625, reg, 330
	.short	.Ltmp1552-.Ltmp1551             # Record length
.Ltmp1551:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1552:
	.cv_def_range	 .Lfunc_begin10 .Ltmp626, reg, 331
	.short	.Ltmp1554-.Ltmp1553             # Record length
.Ltmp1553:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1554:
	.cv_def_range	 .Lfunc_begin10 .Lfunc_end10, reg, 336
	.short	.Ltmp1556-.Ltmp1555             # Record length
.Ltmp1555:
	.short	4414                            # Record kind: S_LOCAL
	.long	4144                            # TypeIndex
	.short	1                               # Flags
	.asciz	"thread"
	.p2align	2, 0x0
.Ltmp1556:
	.cv_def_range	 .Lfunc_begin10 .Ltmp624, reg, 337
	.short	.Ltmp1558-.Ltmp1557             # Record length
.Ltmp1557:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4140                            # Inlinee type index
	.cv_inline_linetable	47 1 221 .Lfunc_begin10 .Lfunc_end10
	.p2align	2, 0x0
.Ltmp1558:
	.short	.Ltmp1560-.Ltmp1559             # Record length
.Ltmp1559:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1560:
	.cv_def_range	 .Ltmp622 .Ltmp623, reg, 331
	.short	.Ltmp1562-.Ltmp1561             # Record length
.Ltmp1561:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1562:
	.cv_def_range	 .Ltmp622 .Ltmp623 .Ltmp627 .Ltmp640, reg, 336
	.short	.Ltmp1564-.Ltmp1563             # Record length
.Ltmp1563:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"in0"
	.p2align	2, 0x0
.Ltmp1564:
	.cv_def_range	 .Ltmp627 .Ltmp640, reg, 337
	.short	.Ltmp1566-.Ltmp1565             # Record length
.Ltmp1565:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out0"
	.p2align	2, 0x0
.Ltmp1566:
	.cv_def_range	 .Ltmp627 .Ltmp640, reg, 330
	.short	.Ltmp1568-.Ltmp1567             # Record length
.Ltmp1567:
	.short	4414                            # Record kind: S_LOCAL
	.long	117                             # TypeIndex
	.short	0                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp1568:
	.cv_def_range	 .Ltmp627 .Ltmp640, reg, 19
	.short	.Ltmp1570-.Ltmp1569             # Record length
.Ltmp1569:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4108                            # Inlinee type index
	.cv_inline_linetable	48 1 98 .Lfunc_begin10 .Lfunc_end10
	.p2align	2, 0x0
.Ltmp1570:
	.short	.Ltmp1572-.Ltmp1571             # Record length
.Ltmp1571:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	256                             # Flags
	.asciz	"start"
	.p2align	2, 0x0
.Ltmp1572:
	.short	.Ltmp1574-.Ltmp1573             # Record length
.Ltmp1573:
	.short	4359                            # Record kind: S_CONSTANT
	.long	4153                            # Type
	.byte	0x02, 0x00                      # Value
	.asciz	"count"                         # Name
	.p2align	2, 0x0
.Ltmp1574:
	.short	.Ltmp1576-.Ltmp1575             # Record length
.Ltmp1575:
	.short	4414                            # Record kind: S_LOCAL
	.long	4155                            # TypeIndex
	.short	256                             # Flags
	.asciz	"made"
	.p2align	2, 0x0
.Ltmp1576:
	.short	.Ltmp1578-.Ltmp1577             # Record length
.Ltmp1577:
	.short	4414                            # Record kind: S_LOCAL
	.long	4154                            # TypeIndex
	.short	256                             # Flags
	.asciz	"chosen"
	.p2align	2, 0x0
.Ltmp1578:
	.short	.Ltmp1580-.Ltmp1579             # Record length
.Ltmp1579:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	0                               # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp1580:
	.cv_def_range	 .Ltmp627 .Ltmp631 .Ltmp634 .Ltmp635, reg, 23
	.short	.Ltmp1582-.Ltmp1581             # Record length
.Ltmp1581:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	0                               # Flags
	.asciz	"line"
	.p2align	2, 0x0
.Ltmp1582:
	.cv_def_range	 .Ltmp628 .Ltmp629, reg, 24
	.short	.Ltmp1584-.Ltmp1583             # Record length
.Ltmp1583:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"column"
	.p2align	2, 0x0
.Ltmp1584:
	.short	.Ltmp1586-.Ltmp1585             # Record length
.Ltmp1585:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	256                             # Flags
	.asciz	"value"
	.p2align	2, 0x0
.Ltmp1586:
	.short	.Ltmp1588-.Ltmp1587             # Record length
.Ltmp1587:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"wins"
	.p2align	2, 0x0
.Ltmp1588:
	.short	.Ltmp1590-.Ltmp1589             # Record length
.Ltmp1589:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x02, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1590:
	.short	.Ltmp1592-.Ltmp1591             # Record length
.Ltmp1591:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	256                             # Flags
	.asciz	"seen"
	.p2align	2, 0x0
.Ltmp1592:
	.short	.Ltmp1594-.Ltmp1593             # Record length
.Ltmp1593:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x02, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1594:
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4431                            # Record kind: S_PROC_ID_END
.Ltmp1542:
	.p2align	2, 0x0
	.cv_linetable	46, pool_795829c349f0fdb6, .Lfunc_end10
	.long	241                             # Symbol subsection for unpool_d9c24daa6eec3fb5
	.long	.Ltmp1596-.Ltmp1595             # Subsection size
.Ltmp1595:
	.short	.Ltmp1598-.Ltmp1597             # Record length
.Ltmp1597:
	.short	4423                            # Record kind: S_GPROC32_ID
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	0                               # PtrNext
	.long	.Lfunc_end11-unpool_d9c24daa6eec3fb5 # Code size
	.long	0                               # Offset after prologue
	.long	0                               # Offset before epilogue
	.long	4167                            # Function type index
	.secrel32	unpool_d9c24daa6eec3fb5 # Function section relative address
	.secidx	unpool_d9c24daa6eec3fb5         # Function section index
	.byte	129                             # Flags
	.asciz	"unpool_d9c24daa6eec3fb5"       # Function name
	.p2align	2, 0x0
.Ltmp1598:
	.short	.Ltmp1600-.Ltmp1599             # Record length
.Ltmp1599:
	.short	4114                            # Record kind: S_FRAMEPROC
	.long	8                               # FrameSize
	.long	0                               # Padding
	.long	0                               # Offset of padding
	.long	0                               # Bytes of callee saved registers
	.long	0                               # Exception handler offset
	.short	0                               # Exception handler section
	.long	1220608                         # Flags (defines frame register)
	.p2align	2, 0x0
.Ltmp1600:
	.short	.Ltmp1602-.Ltmp1601             # Record length
.Ltmp1601:
	.short	4456                            # Record kind: S_INLINEES
	.long	1                               # Count
	.long	4141                            # Inlinee
	.p2align	2, 0x0
.Ltmp1602:
	.short	.Ltmp1604-.Ltmp1603             # Record length
.Ltmp1603:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	1                               # Flags
	.asciz	"arguments"
	.p2align	2, 0x0
.Ltmp1604:
	.cv_def_range	 .Lfunc_begin11 .Ltmp645, reg, 330
	.short	.Ltmp1606-.Ltmp1605             # Record length
.Ltmp1605:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1606:
	.cv_def_range	 .Lfunc_begin11 .Ltmp646, reg, 331
	.short	.Ltmp1608-.Ltmp1607             # Record length
.Ltmp1607:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1608:
	.cv_def_range	 .Lfunc_begin11 .Lfunc_end11, reg, 336
	.short	.Ltmp1610-.Ltmp1609             # Record length
.Ltmp1609:
	.short	4414                            # Record kind: S_LOCAL
	.long	4144                            # TypeIndex
	.short	1                               # Flags
	.asciz	"thread"
	.p2align	2, 0x0
.Ltmp1610:
	.cv_def_range	 .Lfunc_begin11 .Ltmp644, reg, 337
	.short	.Ltmp1612-.Ltmp1611             # Record length
.Ltmp1611:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4141                            # Inlinee type index
	.cv_inline_linetable	50 1 228 .Lfunc_begin11 .Lfunc_end11
	.p2align	2, 0x0
.Ltmp1612:
	.short	.Ltmp1614-.Ltmp1613             # Record length
.Ltmp1613:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"first"
	.p2align	2, 0x0
.Ltmp1614:
	.cv_def_range	 .Ltmp642 .Ltmp643, reg, 331
	.short	.Ltmp1616-.Ltmp1615             # Record length
.Ltmp1615:
	.short	4414                            # Record kind: S_LOCAL
	.long	19                              # TypeIndex
	.short	1                               # Flags
	.asciz	"last"
	.p2align	2, 0x0
.Ltmp1616:
	.cv_def_range	 .Ltmp642 .Ltmp643 .Ltmp646 .Ltmp657, reg, 336
	.short	.Ltmp1618-.Ltmp1617             # Record length
.Ltmp1617:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"in0"
	.p2align	2, 0x0
.Ltmp1618:
	.cv_def_range	 .Ltmp646 .Ltmp657, reg, 337
	.short	.Ltmp1620-.Ltmp1619             # Record length
.Ltmp1619:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out0"
	.p2align	2, 0x0
.Ltmp1620:
	.cv_def_range	 .Ltmp646 .Ltmp657, reg, 330
	.short	.Ltmp1622-.Ltmp1621             # Record length
.Ltmp1621:
	.short	4414                            # Record kind: S_LOCAL
	.long	117                             # TypeIndex
	.short	0                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp1622:
	.cv_def_range	 .Ltmp646 .Ltmp657, reg, 19
	.short	.Ltmp1624-.Ltmp1623             # Record length
.Ltmp1623:
	.short	4429                            # Record kind: S_INLINESITE
	.long	0                               # PtrParent
	.long	0                               # PtrEnd
	.long	4119                            # Inlinee type index
	.cv_inline_linetable	51 1 129 .Lfunc_begin11 .Lfunc_end11
	.p2align	2, 0x0
.Ltmp1624:
	.short	.Ltmp1626-.Ltmp1625             # Record length
.Ltmp1625:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"is_max"
	.p2align	2, 0x0
.Ltmp1626:
	.short	.Ltmp1628-.Ltmp1627             # Record length
.Ltmp1627:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"down"
	.p2align	2, 0x0
.Ltmp1628:
	.short	.Ltmp1630-.Ltmp1629             # Record length
.Ltmp1629:
	.short	4414                            # Record kind: S_LOCAL
	.long	4105                            # TypeIndex
	.short	257                             # Flags
	.asciz	"across"
	.p2align	2, 0x0
.Ltmp1630:
	.short	.Ltmp1632-.Ltmp1631             # Record length
.Ltmp1631:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	257                             # Flags
	.asciz	"channels"
	.p2align	2, 0x0
.Ltmp1632:
	.short	.Ltmp1634-.Ltmp1633             # Record length
.Ltmp1633:
	.short	4414                            # Record kind: S_LOCAL
	.long	35                              # TypeIndex
	.short	1                               # Flags
	.asciz	"i"
	.p2align	2, 0x0
.Ltmp1634:
	.cv_def_range	 .Ltmp646 .Ltmp656, reg, 328
	.short	.Ltmp1636-.Ltmp1635             # Record length
.Ltmp1635:
	.short	4414                            # Record kind: S_LOCAL
	.long	4101                            # TypeIndex
	.short	1                               # Flags
	.asciz	"gradient"
	.p2align	2, 0x0
.Ltmp1636:
	.cv_def_range	 .Ltmp646 .Ltmp657, reg, 337
	.short	.Ltmp1638-.Ltmp1637             # Record length
.Ltmp1637:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	1                               # Flags
	.asciz	"out"
	.p2align	2, 0x0
.Ltmp1638:
	.cv_def_range	 .Ltmp646 .Ltmp657, reg, 330
	.short	.Ltmp1640-.Ltmp1639             # Record length
.Ltmp1639:
	.short	4414                            # Record kind: S_LOCAL
	.long	4116                            # TypeIndex
	.short	257                             # Flags
	.asciz	"indices"
	.p2align	2, 0x0
.Ltmp1640:
	.short	.Ltmp1642-.Ltmp1641             # Record length
.Ltmp1641:
	.short	4414                            # Record kind: S_LOCAL
	.long	1600                            # TypeIndex
	.short	256                             # Flags
	.asciz	"sums"
	.p2align	2, 0x0
.Ltmp1642:
	.short	.Ltmp1644-.Ltmp1643             # Record length
.Ltmp1643:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"line"
	.p2align	2, 0x0
.Ltmp1644:
	.short	.Ltmp1646-.Ltmp1645             # Record length
.Ltmp1645:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"column"
	.p2align	2, 0x0
.Ltmp1646:
	.short	.Ltmp1648-.Ltmp1647             # Record length
.Ltmp1647:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x00, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1648:
	.short	.Ltmp1650-.Ltmp1649             # Record length
.Ltmp1649:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	256                             # Flags
	.asciz	"y"
	.p2align	2, 0x0
.Ltmp1650:
	.short	.Ltmp1652-.Ltmp1651             # Record length
.Ltmp1651:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"row"
	.p2align	2, 0x0
.Ltmp1652:
	.short	.Ltmp1654-.Ltmp1653             # Record length
.Ltmp1653:
	.short	4414                            # Record kind: S_LOCAL
	.long	116                             # TypeIndex
	.short	256                             # Flags
	.asciz	"x"
	.p2align	2, 0x0
.Ltmp1654:
	.short	.Ltmp1656-.Ltmp1655             # Record length
.Ltmp1655:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap_down"
	.p2align	2, 0x0
.Ltmp1656:
	.short	.Ltmp1658-.Ltmp1657             # Record length
.Ltmp1657:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap_across"
	.p2align	2, 0x0
.Ltmp1658:
	.short	.Ltmp1660-.Ltmp1659             # Record length
.Ltmp1659:
	.short	4414                            # Record kind: S_LOCAL
	.long	4156                            # TypeIndex
	.short	256                             # Flags
	.asciz	"at"
	.p2align	2, 0x0
.Ltmp1660:
	.short	.Ltmp1662-.Ltmp1661             # Record length
.Ltmp1661:
	.short	4414                            # Record kind: S_LOCAL
	.long	4153                            # TypeIndex
	.short	256                             # Flags
	.asciz	"tap"
	.p2align	2, 0x0
.Ltmp1662:
	.short	.Ltmp1664-.Ltmp1663             # Record length
.Ltmp1663:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	256                             # Flags
	.asciz	"area"
	.p2align	2, 0x0
.Ltmp1664:
	.short	.Ltmp1666-.Ltmp1665             # Record length
.Ltmp1665:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x02, 0x00                      # Value
	.asciz	"c"                             # Name
	.p2align	2, 0x0
.Ltmp1666:
	.short	.Ltmp1668-.Ltmp1667             # Record length
.Ltmp1667:
	.short	4414                            # Record kind: S_LOCAL
	.long	4100                            # TypeIndex
	.short	0                               # Flags
	.asciz	"share"
	.p2align	2, 0x0
.Ltmp1668:
	.cv_def_range	 .Ltmp649 .Ltmp650 .Ltmp652 .Ltmp653, reg, 156
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4430                            # Record kind: S_INLINESITE_END
	.short	2                               # Record length
	.short	4431                            # Record kind: S_PROC_ID_END
.Ltmp1596:
	.p2align	2, 0x0
	.cv_linetable	49, unpool_d9c24daa6eec3fb5, .Lfunc_end11
	.long	241                             # Symbol subsection for globals
	.long	.Ltmp1670-.Ltmp1669             # Subsection size
.Ltmp1669:
	.short	.Ltmp1672-.Ltmp1671             # Record length
.Ltmp1671:
	.short	4359                            # Record kind: S_CONSTANT
	.long	116                             # Type
	.byte	0x00, 0x01                      # Value
	.asciz	"MOST_CHANNELS"                 # Name
	.p2align	2, 0x0
.Ltmp1672:
.Ltmp1670:
	.p2align	2, 0x0
	.long	241
	.long	.Ltmp1674-.Ltmp1673             # Subsection size
.Ltmp1673:
	.short	.Ltmp1676-.Ltmp1675             # Record length
.Ltmp1675:
	.short	4360                            # Record kind: S_UDT
	.long	19                              # Type
	.asciz	"int64"
	.p2align	2, 0x0
.Ltmp1676:
	.short	.Ltmp1678-.Ltmp1677             # Record length
.Ltmp1677:
	.short	4360                            # Record kind: S_UDT
	.long	4105                            # Type
	.asciz	"Axis"
	.p2align	2, 0x0
.Ltmp1678:
	.short	.Ltmp1680-.Ltmp1679             # Record length
.Ltmp1679:
	.short	4360                            # Record kind: S_UDT
	.long	35                              # Type
	.asciz	"uint64"
	.p2align	2, 0x0
.Ltmp1680:
	.short	.Ltmp1682-.Ltmp1681             # Record length
.Ltmp1681:
	.short	4360                            # Record kind: S_UDT
	.long	64                              # Type
	.asciz	"real"
	.p2align	2, 0x0
.Ltmp1682:
	.short	.Ltmp1684-.Ltmp1683             # Record length
.Ltmp1683:
	.short	4360                            # Record kind: S_UDT
	.long	4105                            # Type
	.asciz	"Axis"
	.p2align	2, 0x0
.Ltmp1684:
	.short	.Ltmp1686-.Ltmp1685             # Record length
.Ltmp1685:
	.short	4360                            # Record kind: S_UDT
	.long	4150                            # Type
	.asciz	"Thread"
	.p2align	2, 0x0
.Ltmp1686:
	.short	.Ltmp1688-.Ltmp1687             # Record length
.Ltmp1687:
	.short	4360                            # Record kind: S_UDT
	.long	4150                            # Type
	.asciz	"Thread"
	.p2align	2, 0x0
.Ltmp1688:
.Ltmp1674:
	.p2align	2, 0x0
	.cv_filechecksums                       # File index to string table offset subsection
	.cv_stringtable                         # String table
	.long	241
	.long	.Ltmp1690-.Ltmp1689             # Subsection size
.Ltmp1689:
	.short	.Ltmp1692-.Ltmp1691             # Record length
.Ltmp1691:
	.short	4428                            # Record kind: S_BUILDINFO
	.long	4179                            # LF_BUILDINFO index
	.p2align	2, 0x0
.Ltmp1692:
.Ltmp1690:
	.p2align	2, 0x0
	.section	.debug$T,"dr"
	.p2align	2, 0x0
	.long	4                               # Debug section magic
	# ArgList (0x1000)
	.short	0x1a                            # Record length
	.short	0x1201                          # Record kind: LF_ARGLIST
	.long	0x5                             # NumArgs
	.long	0x13                            # Argument: __int64
	.long	0x13                            # Argument: __int64
	.long	0x640                           # Argument: float*
	.long	0x640                           # Argument: float*
	.long	0x620                           # Argument: unsigned char*
	# Procedure (0x1001)
	.short	0xe                             # Record length
	.short	0x1008                          # Record kind: LF_PROCEDURE
	.long	0x3                             # ReturnType: void
	.byte	0x0                             # CallingConvention: NearC
	.byte	0x0                             # FunctionOptions
	.short	0x5                             # NumParameters
	.long	0x1000                          # ArgListType: (__int64, __int64, float*, float*, unsigned char*)
	# FuncId (0x1002)
	.short	0x26                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1001                          # FunctionType: void (__int64, __int64, float*, float*, unsigned char*)
	.asciz	"pool_9684a7060284e29c_items"   # Name
	# Struct (0x1003)
	.short	0x1a                            # Record length
	.short	0x1505                          # Record kind: LF_STRUCTURE
	.short	0x0                             # MemberCount
	.short	0x80                            # Properties ( ForwardReference (0x80) )
	.long	0x0                             # FieldList
	.long	0x0                             # DerivedFrom
	.long	0x0                             # VShape
	.short	0x0                             # SizeOf
	.asciz	"Axis"                          # Name
	.byte	241
	# Modifier (0x1004)
	.short	0xa                             # Record length
	.short	0x1001                          # Record kind: LF_MODIFIER
	.long	0x40                            # ModifiedType: float
	.short	0x1                             # Modifiers ( Const (0x1) )
	.byte	242
	.byte	241
	# Pointer (0x1005)
	.short	0xa                             # Record length
	.short	0x1002                          # Record kind: LF_POINTER
	.long	0x1004                          # PointeeType: const float
	.long	0x1000c                         # Attrs: [ Type: Near64, Mode: Pointer, SizeOf: 8 ]
	# ArgList (0x1006)
	.short	0x26                            # Record length
	.short	0x1201                          # Record kind: LF_ARGLIST
	.long	0x8                             # NumArgs
	.long	0x74                            # Argument: int
	.long	0x1003                          # Argument: Axis
	.long	0x1003                          # Argument: Axis
	.long	0x74                            # Argument: int
	.long	0x23                            # Argument: unsigned __int64
	.long	0x1005                          # Argument: const float*
	.long	0x640                           # Argument: float*
	.long	0x603                           # Argument: void*
	# Procedure (0x1007)
	.short	0xe                             # Record length
	.short	0x1008                          # Record kind: LF_PROCEDURE
	.long	0x3                             # ReturnType: void
	.byte	0x0                             # CallingConvention: NearC
	.byte	0x0                             # FunctionOptions
	.short	0x8                             # NumParameters
	.long	0x1006                          # ArgListType: (int, Axis, Axis, int, unsigned __int64, const float*, float*, void*)
	# FieldList (0x1008)
	.short	0x72                            # Record length
	.short	0x1203                          # Record kind: LF_FIELDLIST
	.short	0x150d                          # Member kind: DataMember ( LF_MEMBER )
	.short	0x3                             # Attrs: Public
	.long	0x74                            # Type: int
	.short	0x0                             # FieldOffset
	.asciz	"pixels"                        # Name
	.byte	243
	.byte	242
	.byte	241
	.short	0x150d                          # Member kind: DataMember ( LF_MEMBER )
	.short	0x3                             # Attrs: Public
	.long	0x74                            # Type: int
	.short	0x4                             # FieldOffset
	.asciz	"results"                       # Name
	.byte	242
	.byte	241
	.short	0x150d                          # Member kind: DataMember ( LF_MEMBER )
	.short	0x3                             # Attrs: Public
	.long	0x74                            # Type: int
	.short	0x8                             # FieldOffset
	.asciz	"taps"                          # Name
	.byte	241
	.short	0x150d                          # Member kind: DataMember ( LF_MEMBER )
	.short	0x3                             # Attrs: Public
	.long	0x74                            # Type: int
	.short	0xc                             # FieldOffset
	.asciz	"stride"                        # Name
	.byte	243
	.byte	242
	.byte	241
	.short	0x150d                          # Member kind: DataMember ( LF_MEMBER )
	.short	0x3                             # Attrs: Public
	.long	0x74                            # Type: int
	.short	0x10                            # FieldOffset
	.asciz	"pad"                           # Name
	.byte	242
	.byte	241
	.short	0x150d                          # Member kind: DataMember ( LF_MEMBER )
	.short	0x3                             # Attrs: Public
	.long	0x74                            # Type: int
	.short	0x14                            # FieldOffset
	.asciz	"dilation"                      # Name
	.byte	241
	# Struct (0x1009)
	.short	0x1a                            # Record length
	.short	0x1505                          # Record kind: LF_STRUCTURE
	.short	0x6                             # MemberCount
	.short	0x0                             # Properties
	.long	0x1008                          # FieldList: <field list>
	.long	0x0                             # DerivedFrom
	.long	0x0                             # VShape
	.short	0x18                            # SizeOf
	.asciz	"Axis"                          # Name
	.byte	241
	# StringId (0x100A)
	.short	0x56                            # Record length
	.short	0x1605                          # Record kind: LF_STRING_ID
	.long	0x0                             # Id
	.asciz	"/tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c" # StringData
	.byte	243
	.byte	242
	.byte	241
	# UdtSourceLine (0x100B)
	.short	0xe                             # Record length
	.short	0x1606                          # Record kind: LF_UDT_SRC_LINE
	.long	0x1009                          # UDT: Axis
	.long	0x100a                          # SourceFile: /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c
	.long	0x40                            # LineNumber
	# FuncId (0x100C)
	.short	0x12                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1007                          # FunctionType: void (int, Axis, Axis, int, unsigned __int64, const float*, float*, void*)
	.asciz	"pool"                          # Name
	.byte	243
	.byte	242
	.byte	241
	# ArgList (0x100D)
	.short	0x12                            # Record length
	.short	0x1201                          # Record kind: LF_ARGLIST
	.long	0x3                             # NumArgs
	.long	0x1003                          # Argument: Axis
	.long	0x74                            # Argument: int
	.long	0x74                            # Argument: int
	# Procedure (0x100E)
	.short	0xe                             # Record length
	.short	0x1008                          # Record kind: LF_PROCEDURE
	.long	0x74                            # ReturnType: int
	.byte	0x0                             # CallingConvention: NearC
	.byte	0x0                             # FunctionOptions
	.short	0x3                             # NumParameters
	.long	0x100d                          # ArgListType: (Axis, int, int)
	# FuncId (0x100F)
	.short	0x16                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x100e                          # FunctionType: int (Axis, int, int)
	.asciz	"pixel_of"                      # Name
	.byte	243
	.byte	242
	.byte	241
	# ArgList (0x1010)
	.short	0x1a                            # Record length
	.short	0x1201                          # Record kind: LF_ARGLIST
	.long	0x5                             # NumArgs
	.long	0x13                            # Argument: __int64
	.long	0x13                            # Argument: __int64
	.long	0x640                           # Argument: float*
	.long	0x620                           # Argument: unsigned char*
	.long	0x640                           # Argument: float*
	# Procedure (0x1011)
	.short	0xe                             # Record length
	.short	0x1008                          # Record kind: LF_PROCEDURE
	.long	0x3                             # ReturnType: void
	.byte	0x0                             # CallingConvention: NearC
	.byte	0x0                             # FunctionOptions
	.short	0x5                             # NumParameters
	.long	0x1010                          # ArgListType: (__int64, __int64, float*, unsigned char*, float*)
	# FuncId (0x1012)
	.short	0x2a                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1011                          # FunctionType: void (__int64, __int64, float*, unsigned char*, float*)
	.asciz	"unpool_99f5585f80221982_items" # Name
	.byte	242
	.byte	241
	# Modifier (0x1013)
	.short	0xa                             # Record length
	.short	0x1001                          # Record kind: LF_MODIFIER
	.long	0x3                             # ModifiedType: void
	.short	0x1                             # Modifiers ( Const (0x1) )
	.byte	242
	.byte	241
	# Pointer (0x1014)
	.short	0xa                             # Record length
	.short	0x1002                          # Record kind: LF_POINTER
	.long	0x1013                          # PointeeType: const void
	.long	0x1000c                         # Attrs: [ Type: Near64, Mode: Pointer, SizeOf: 8 ]
	# ArgList (0x1015)
	.short	0x26                            # Record length
	.short	0x1201                          # Record kind: LF_ARGLIST
	.long	0x8                             # NumArgs
	.long	0x74                            # Argument: int
	.long	0x1003                          # Argument: Axis
	.long	0x1003                          # Argument: Axis
	.long	0x74                            # Argument: int
	.long	0x23                            # Argument: unsigned __int64
	.long	0x1005                          # Argument: const float*
	.long	0x640                           # Argument: float*
	.long	0x1014                          # Argument: const void*
	# Procedure (0x1016)
	.short	0xe                             # Record length
	.short	0x1008                          # Record kind: LF_PROCEDURE
	.long	0x3                             # ReturnType: void
	.byte	0x0                             # CallingConvention: NearC
	.byte	0x0                             # FunctionOptions
	.short	0x8                             # NumParameters
	.long	0x1015                          # ArgListType: (int, Axis, Axis, int, unsigned __int64, const float*, float*, const void*)
	# FuncId (0x1017)
	.short	0x12                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1016                          # FunctionType: void (int, Axis, Axis, int, unsigned __int64, const float*, float*, const void*)
	.asciz	"unpool"                        # Name
	.byte	241
	# ArgList (0x1018)
	.short	0xe                             # Record length
	.short	0x1201                          # Record kind: LF_ARGLIST
	.long	0x2                             # NumArgs
	.long	0x1003                          # Argument: Axis
	.long	0x74                            # Argument: int
	# Procedure (0x1019)
	.short	0xe                             # Record length
	.short	0x1008                          # Record kind: LF_PROCEDURE
	.long	0x74                            # ReturnType: int
	.byte	0x0                             # CallingConvention: NearC
	.byte	0x0                             # FunctionOptions
	.short	0x2                             # NumParameters
	.long	0x1018                          # ArgListType: (Axis, int)
	# FuncId (0x101A)
	.short	0x1a                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1019                          # FunctionType: int (Axis, int)
	.asciz	"first_reader"                  # Name
	.byte	243
	.byte	242
	.byte	241
	# ArgList (0x101B)
	.short	0xe                             # Record length
	.short	0x1201                          # Record kind: LF_ARGLIST
	.long	0x2                             # NumArgs
	.long	0x13                            # Argument: __int64
	.long	0x13                            # Argument: __int64
	# Procedure (0x101C)
	.short	0xe                             # Record length
	.short	0x1008                          # Record kind: LF_PROCEDURE
	.long	0x13                            # ReturnType: __int64
	.byte	0x0                             # CallingConvention: NearC
	.byte	0x0                             # FunctionOptions
	.short	0x2                             # NumParameters
	.long	0x101b                          # ArgListType: (__int64, __int64)
	# FuncId (0x101D)
	.short	0x16                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x101c                          # FunctionType: __int64 (__int64, __int64)
	.asciz	"divide_up"                     # Name
	.byte	242
	.byte	241
	# FuncId (0x101E)
	.short	0x26                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1001                          # FunctionType: void (__int64, __int64, float*, float*, unsigned char*)
	.asciz	"pool_0c2cf254bd2191a7_items"   # Name
	# FuncId (0x101F)
	.short	0x2a                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1011                          # FunctionType: void (__int64, __int64, float*, unsigned char*, float*)
	.asciz	"unpool_ff6c8e777942f571_items" # Name
	.byte	242
	.byte	241
	# ArgList (0x1020)
	.short	0x1a                            # Record length
	.short	0x1201                          # Record kind: LF_ARGLIST
	.long	0x5                             # NumArgs
	.long	0x13                            # Argument: __int64
	.long	0x13                            # Argument: __int64
	.long	0x640                           # Argument: float*
	.long	0x640                           # Argument: float*
	.long	0x674                           # Argument: int*
	# Procedure (0x1021)
	.short	0xe                             # Record length
	.short	0x1008                          # Record kind: LF_PROCEDURE
	.long	0x3                             # ReturnType: void
	.byte	0x0                             # CallingConvention: NearC
	.byte	0x0                             # FunctionOptions
	.short	0x5                             # NumParameters
	.long	0x1020                          # ArgListType: (__int64, __int64, float*, float*, int*)
	# FuncId (0x1022)
	.short	0x26                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1021                          # FunctionType: void (__int64, __int64, float*, float*, int*)
	.asciz	"pool_5fd817a28130ef45_items"   # Name
	# ArgList (0x1023)
	.short	0x1a                            # Record length
	.short	0x1201                          # Record kind: LF_ARGLIST
	.long	0x5                             # NumArgs
	.long	0x13                            # Argument: __int64
	.long	0x13                            # Argument: __int64
	.long	0x640                           # Argument: float*
	.long	0x674                           # Argument: int*
	.long	0x640                           # Argument: float*
	# Procedure (0x1024)
	.short	0xe                             # Record length
	.short	0x1008                          # Record kind: LF_PROCEDURE
	.long	0x3                             # ReturnType: void
	.byte	0x0                             # CallingConvention: NearC
	.byte	0x0                             # FunctionOptions
	.short	0x5                             # NumParameters
	.long	0x1023                          # ArgListType: (__int64, __int64, float*, int*, float*)
	# FuncId (0x1025)
	.short	0x2a                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1024                          # FunctionType: void (__int64, __int64, float*, int*, float*)
	.asciz	"unpool_72f6215391c46f5a_items" # Name
	.byte	242
	.byte	241
	# ArgList (0x1026)
	.short	0x16                            # Record length
	.short	0x1201                          # Record kind: LF_ARGLIST
	.long	0x4                             # NumArgs
	.long	0x13                            # Argument: __int64
	.long	0x13                            # Argument: __int64
	.long	0x640                           # Argument: float*
	.long	0x640                           # Argument: float*
	# Procedure (0x1027)
	.short	0xe                             # Record length
	.short	0x1008                          # Record kind: LF_PROCEDURE
	.long	0x3                             # ReturnType: void
	.byte	0x0                             # CallingConvention: NearC
	.byte	0x0                             # FunctionOptions
	.short	0x4                             # NumParameters
	.long	0x1026                          # ArgListType: (__int64, __int64, float*, float*)
	# FuncId (0x1028)
	.short	0x26                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1027                          # FunctionType: void (__int64, __int64, float*, float*)
	.asciz	"pool_eae21ca13c9da049_items"   # Name
	# FuncId (0x1029)
	.short	0x2a                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1027                          # FunctionType: void (__int64, __int64, float*, float*)
	.asciz	"unpool_16359a221c24c220_items" # Name
	.byte	242
	.byte	241
	# FuncId (0x102A)
	.short	0x26                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1027                          # FunctionType: void (__int64, __int64, float*, float*)
	.asciz	"pool_a0f686644b3ebeae_items"   # Name
	# FuncId (0x102B)
	.short	0x2a                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1027                          # FunctionType: void (__int64, __int64, float*, float*)
	.asciz	"unpool_38ce68962b13076c_items" # Name
	.byte	242
	.byte	241
	# FuncId (0x102C)
	.short	0x26                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1027                          # FunctionType: void (__int64, __int64, float*, float*)
	.asciz	"pool_795829c349f0fdb6_items"   # Name
	# FuncId (0x102D)
	.short	0x2a                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1027                          # FunctionType: void (__int64, __int64, float*, float*)
	.asciz	"unpool_d9c24daa6eec3fb5_items" # Name
	.byte	242
	.byte	241
	# Struct (0x102E)
	.short	0x1e                            # Record length
	.short	0x1505                          # Record kind: LF_STRUCTURE
	.short	0x0                             # MemberCount
	.short	0x80                            # Properties ( ForwardReference (0x80) )
	.long	0x0                             # FieldList
	.long	0x0                             # DerivedFrom
	.long	0x0                             # VShape
	.short	0x0                             # SizeOf
	.asciz	"Thread"                        # Name
	.byte	243
	.byte	242
	.byte	241
	# Modifier (0x102F)
	.short	0xa                             # Record length
	.short	0x1001                          # Record kind: LF_MODIFIER
	.long	0x102e                          # ModifiedType: Thread
	.short	0x1                             # Modifiers ( Const (0x1) )
	.byte	242
	.byte	241
	# Pointer (0x1030)
	.short	0xa                             # Record length
	.short	0x1002                          # Record kind: LF_POINTER
	.long	0x102f                          # PointeeType: const Thread
	.long	0x1000c                         # Attrs: [ Type: Near64, Mode: Pointer, SizeOf: 8 ]
	# ArgList (0x1031)
	.short	0x16                            # Record length
	.short	0x1201                          # Record kind: LF_ARGLIST
	.long	0x4                             # NumArgs
	.long	0x1014                          # Argument: const void*
	.long	0x13                            # Argument: __int64
	.long	0x13                            # Argument: __int64
	.long	0x1030                          # Argument: const Thread*
	# Procedure (0x1032)
	.short	0xe                             # Record length
	.short	0x1008                          # Record kind: LF_PROCEDURE
	.long	0x3                             # ReturnType: void
	.byte	0x0                             # CallingConvention: NearC
	.byte	0x0                             # FunctionOptions
	.short	0x4                             # NumParameters
	.long	0x1031                          # ArgListType: (const void*, __int64, __int64, const Thread*)
	# Modifier (0x1033)
	.short	0xa                             # Record length
	.short	0x1001                          # Record kind: LF_MODIFIER
	.long	0x13                            # ModifiedType: __int64
	.short	0x3                             # Modifiers ( Const (0x1) | Volatile (0x2) )
	.byte	242
	.byte	241
	# Pointer (0x1034)
	.short	0xa                             # Record length
	.short	0x1002                          # Record kind: LF_POINTER
	.long	0x1033                          # PointeeType: const volatile __int64
	.long	0x1000c                         # Attrs: [ Type: Near64, Mode: Pointer, SizeOf: 8 ]
	# FieldList (0x1035)
	.short	0x3e                            # Record length
	.short	0x1203                          # Record kind: LF_FIELDLIST
	.short	0x150d                          # Member kind: DataMember ( LF_MEMBER )
	.short	0x3                             # Attrs: Public
	.long	0x13                            # Type: __int64
	.short	0x0                             # FieldOffset
	.asciz	"number"                        # Name
	.byte	243
	.byte	242
	.byte	241
	.short	0x150d                          # Member kind: DataMember ( LF_MEMBER )
	.short	0x3                             # Attrs: Public
	.long	0x603                           # Type: void*
	.short	0x8                             # FieldOffset
	.asciz	"scratch"                       # Name
	.byte	242
	.byte	241
	.short	0x150d                          # Member kind: DataMember ( LF_MEMBER )
	.short	0x3                             # Attrs: Public
	.long	0x1034                          # Type: const volatile __int64*
	.short	0x10                            # FieldOffset
	.asciz	"stopped"                       # Name
	.byte	242
	.byte	241
	# Struct (0x1036)
	.short	0x1e                            # Record length
	.short	0x1505                          # Record kind: LF_STRUCTURE
	.short	0x3                             # MemberCount
	.short	0x0                             # Properties
	.long	0x1035                          # FieldList: <field list>
	.long	0x0                             # DerivedFrom
	.long	0x0                             # VShape
	.short	0x18                            # SizeOf
	.asciz	"Thread"                        # Name
	.byte	243
	.byte	242
	.byte	241
	# UdtSourceLine (0x1037)
	.short	0xe                             # Record length
	.short	0x1606                          # Record kind: LF_UDT_SRC_LINE
	.long	0x1036                          # UDT: Thread
	.long	0x100a                          # SourceFile: /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c
	.long	0x7                             # LineNumber
	# FuncId (0x1038)
	.short	0x22                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1032                          # FunctionType: void (const void*, __int64, __int64, const Thread*)
	.asciz	"pool_9684a7060284e29c"         # Name
	.byte	242
	.byte	241
	# Modifier (0x1039)
	.short	0xa                             # Record length
	.short	0x1001                          # Record kind: LF_MODIFIER
	.long	0x74                            # ModifiedType: int
	.short	0x1                             # Modifiers ( Const (0x1) )
	.byte	242
	.byte	241
	# Array (0x103A)
	.short	0xe                             # Record length
	.short	0x1503                          # Record kind: LF_ARRAY
	.long	0x74                            # ElementType: int
	.long	0x23                            # IndexType: unsigned __int64
	.short	0x400                           # SizeOf
	.byte	0                               # Name
	.byte	241
	# Array (0x103B)
	.short	0xe                             # Record length
	.short	0x1503                          # Record kind: LF_ARRAY
	.long	0x40                            # ElementType: float
	.long	0x23                            # IndexType: unsigned __int64
	.short	0x400                           # SizeOf
	.byte	0                               # Name
	.byte	241
	# Modifier (0x103C)
	.short	0xa                             # Record length
	.short	0x1001                          # Record kind: LF_MODIFIER
	.long	0x13                            # ModifiedType: __int64
	.short	0x1                             # Modifiers ( Const (0x1) )
	.byte	242
	.byte	241
	# FuncId (0x103D)
	.short	0x22                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1032                          # FunctionType: void (const void*, __int64, __int64, const Thread*)
	.asciz	"unpool_99f5585f80221982"       # Name
	# FuncId (0x103E)
	.short	0x22                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1032                          # FunctionType: void (const void*, __int64, __int64, const Thread*)
	.asciz	"pool_0c2cf254bd2191a7"         # Name
	.byte	242
	.byte	241
	# FuncId (0x103F)
	.short	0x22                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1032                          # FunctionType: void (const void*, __int64, __int64, const Thread*)
	.asciz	"unpool_ff6c8e777942f571"       # Name
	# FuncId (0x1040)
	.short	0x22                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1032                          # FunctionType: void (const void*, __int64, __int64, const Thread*)
	.asciz	"pool_5fd817a28130ef45"         # Name
	.byte	242
	.byte	241
	# FuncId (0x1041)
	.short	0x22                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1032                          # FunctionType: void (const void*, __int64, __int64, const Thread*)
	.asciz	"unpool_72f6215391c46f5a"       # Name
	# FuncId (0x1042)
	.short	0x22                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1032                          # FunctionType: void (const void*, __int64, __int64, const Thread*)
	.asciz	"pool_eae21ca13c9da049"         # Name
	.byte	242
	.byte	241
	# FuncId (0x1043)
	.short	0x22                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1032                          # FunctionType: void (const void*, __int64, __int64, const Thread*)
	.asciz	"unpool_16359a221c24c220"       # Name
	# FuncId (0x1044)
	.short	0x22                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1032                          # FunctionType: void (const void*, __int64, __int64, const Thread*)
	.asciz	"pool_a0f686644b3ebeae"         # Name
	.byte	242
	.byte	241
	# FuncId (0x1045)
	.short	0x22                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1032                          # FunctionType: void (const void*, __int64, __int64, const Thread*)
	.asciz	"unpool_38ce68962b13076c"       # Name
	# FuncId (0x1046)
	.short	0x22                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1032                          # FunctionType: void (const void*, __int64, __int64, const Thread*)
	.asciz	"pool_795829c349f0fdb6"         # Name
	.byte	242
	.byte	241
	# FuncId (0x1047)
	.short	0x22                            # Record length
	.short	0x1601                          # Record kind: LF_FUNC_ID
	.long	0x0                             # ParentScope
	.long	0x1032                          # FunctionType: void (const void*, __int64, __int64, const Thread*)
	.asciz	"unpool_d9c24daa6eec3fb5"       # Name
	# Pointer (0x1048)
	.short	0xa                             # Record length
	.short	0x1002                          # Record kind: LF_POINTER
	.long	0x40                            # PointeeType: float
	.long	0x1040c                         # Attrs: [ Type: Near64, Mode: Pointer, SizeOf: 8, isConst ]
	# Pointer (0x1049)
	.short	0xa                             # Record length
	.short	0x1002                          # Record kind: LF_POINTER
	.long	0x1048                          # PointeeType: float* const
	.long	0x1000c                         # Attrs: [ Type: Near64, Mode: Pointer, SizeOf: 8 ]
	# Pointer (0x104A)
	.short	0xa                             # Record length
	.short	0x1002                          # Record kind: LF_POINTER
	.long	0x103c                          # PointeeType: const __int64
	.long	0x1000c                         # Attrs: [ Type: Near64, Mode: Pointer, SizeOf: 8 ]
	# Pointer (0x104B)
	.short	0xa                             # Record length
	.short	0x1002                          # Record kind: LF_POINTER
	.long	0x20                            # PointeeType: unsigned char
	.long	0x1040c                         # Attrs: [ Type: Near64, Mode: Pointer, SizeOf: 8, isConst ]
	# Pointer (0x104C)
	.short	0xa                             # Record length
	.short	0x1002                          # Record kind: LF_POINTER
	.long	0x104b                          # PointeeType: unsigned char* const
	.long	0x1000c                         # Attrs: [ Type: Near64, Mode: Pointer, SizeOf: 8 ]
	# Pointer (0x104D)
	.short	0xa                             # Record length
	.short	0x1002                          # Record kind: LF_POINTER
	.long	0x74                            # PointeeType: int
	.long	0x1040c                         # Attrs: [ Type: Near64, Mode: Pointer, SizeOf: 8, isConst ]
	# Pointer (0x104E)
	.short	0xa                             # Record length
	.short	0x1002                          # Record kind: LF_POINTER
	.long	0x104d                          # PointeeType: int* const
	.long	0x1000c                         # Attrs: [ Type: Near64, Mode: Pointer, SizeOf: 8 ]
	# StringId (0x104F)
	.short	0x12                            # Record length
	.short	0x1605                          # Record kind: LF_STRING_ID
	.long	0x0                             # Id
	.asciz	"/work/main"                    # StringData
	.byte	241
	# StringId (0x1050)
	.short	0xa                             # Record length
	.short	0x1605                          # Record kind: LF_STRING_ID
	.long	0x0                             # Id
	.byte	0                               # StringData
	.byte	243
	.byte	242
	.byte	241
	# StringId (0x1051)
	.short	0x42                            # Record length
	.short	0x1605                          # Record kind: LF_STRING_ID
	.long	0x0                             # Id
	.asciz	"/work/main/.venv/lib/python3.11/site-packages/ziglang/zig" # StringData
	.byte	242
	.byte	241
	# StringId (0x1052)
	.short	0x1e52                          # Record length
	.short	0x1605                          # Record kind: LF_STRING_ID
	.long	0x0                             # Id
	.asciz	"\"-cc1\" \"-triple\" \"x86_64-unknown-windows-gnu\" \"-O2\" \"-S\" \"-disable-free\" \"-clear-ast-before-backend\" \"-disable-llvm-verifier\" \"-discard-value-names\" \"-mrelocation-model\" \"pic\" \"-pic-level\" \"2\" \"-mframe-pointer=all\" \"-fmath-errno\" \"-ffp-contract=on\" \"-fno-rounding-math\" \"-mconstructor-aliases\" \"-funwind-tables=2\" \"-fno-sized-deallocation\" \"-fno-use-init-array\" \"-target-cpu\" \"x86-64\" \"-tune-cpu\" \"generic\" \"-gno-column-info\" \"-gcodeview\" \"-debug-info-kind=constructor\" \"-debugger-tuning=gdb\" \"-fdebug-compilation-dir=/work/main\" \"-fcoverage-compilation-dir=/work/main\" \"-nostdsysteminc\" \"-nobuiltininc\" \"-resource-dir\" \"/work/main/.venv/lib/python3.11/site-packages/lib/clang/22\" \"-dependency-file\" \"/tmp/mininet-tests-q60qgl8t/zig/tmp/2207202ec710d544--.s.d\" \"-MT\" \"/tmp/mininet-tests-q60qgl8t/zig/tmp/2207202ec710d544--.s\" \"-sys-header-deps\" \"-MV\" \"-isystem\" \".venv/lib/python3.11/site-packages/ziglang/lib/include\" \"-isystem\" \".venv/lib/python3.11/site-packages/ziglang/lib/libc/include/x86_64-windows-gnu\" \"-isystem\" \".venv/lib/python3.11/site-packages/ziglang/lib/libc/include/generic-mingw\" \"-isystem\" \".venv/lib/python3.11/site-packages/ziglang/lib/libc/include/x86_64-windows-any\" \"-isystem\" \".venv/lib/python3.11/site-packages/ziglang/lib/libc/include/any-windows-any\" \"-D\" \"NDEBUG\" \"-D\" \"__MSVCRT_VERSION__=0xE00\" \"-D\" \"_WIN32_WINNT=0x0a00\" \"-D\" \"__CRT__NO_INLINE\" \"-Wno-pragma-pack\" \"-Werror=date-time\" \"-ferror-limit\" \"19\" \"-fno-use-cxa-atexit\" \"-fgnuc-version=4.2.1\" \"-fskip-odr-check-in-gmf\" \"-exception-model=seh\" \"-fno-spell-checking\" \"-vectorize-loops\" \"-vectorize-slp\" \"-target-cpu\" \"x86-64\" \"-target-feature\" \"-16bit-mode\" \"-target-feature\" \"-32bit-mode\" \"-target-feature\" \"+64bit\" \"-target-feature\" \"-adx\" \"-target-feature\" \"-aes\" \"-target-feature\" \"-allow-light-256-bit\" \"-target-feature\" \"-amx-avx512\" \"-target-feature\" \"-amx-bf16\" \"-target-feature\" \"-amx-complex\" \"-target-feature\" \"-amx-fp16\" \"-target-feature\" \"-amx-fp8\" \"-target-feature\" \"-amx-int8\" \"-target-feature\" \"-amx-movrs\" \"-target-feature\" \"-amx-tf32\" \"-target-feature\" \"-amx-tile\" \"-target-feature\" \"-avx\" \"-target-feature\" \"-avx10.1\" \"-target-feature\" \"-avx10.2\" \"-target-feature\" \"-avx2\" \"-target-feature\" \"-avx512bf16\" \"-target-feature\" \"-avx512bitalg\" \"-target-feature\" \"-avx512bw\" \"-target-feature\" \"-avx512cd\" \"-target-feature\" \"-avx512dq\" \"-target-feature\" \"-avx512f\" \"-target-feature\" \"-avx512fp16\" \"-target-feature\" \"-avx512ifma\" \"-target-feature\" \"-avx512vbmi\" \"-target-feature\" \"-avx512vbmi2\" \"-target-feature\" \"-avx512vl\" \"-target-feature\" \"-avx512vnni\" \"-target-feature\" \"-avx512vp2intersect\" \"-target-feature\" \"-avx512vpopcntdq\" \"-target-feature\" \"-avxifma\" \"-target-feature\" \"-avxneconvert\" \"-target-feature\" \"-avxvnni\" \"-target-feature\" \"-avxvnniint16\" \"-target-feature\" \"-avxvnniint8\" \"-target-feature\" \"-bmi\" \"-target-feature\" \"-bmi2\" \"-target-feature\" \"-branch-hint\" \"-target-feature\" \"-branchfusion\" \"-target-feature\" \"-ccmp\" \"-target-feature\" \"-cf\" \"-target-feature\" \"-cldemote\" \"-target-feature\" \"-clflushopt\" \"-target-feature\" \"-clwb\" \"-target-feature\" \"-clzero\" \"-target-feature\" \"+cmov\" \"-target-feature\" \"-cmpccxadd\" \"-target-feature\" \"-crc32\" \"-target-feature\" \"-cx16\" \"-target-feature\" \"+cx8\" \"-target-feature\" \"-egpr\" \"-target-feature\" \"-enqcmd\" \"-target-feature\" \"-ermsb\" \"-target-feature\" \"-f16c\" \"-target-feature\" \"-false-deps-getmant\" \"-target-feature\" \"-false-deps-lzcnt-tzcnt\" \"-target-feature\" \"-false-deps-mulc\" \"-target-feature\" \"-false-deps-mullq\" \"-target-feature\" \"-false-deps-perm\" \"-target-feature\" \"-false-deps-popcnt\" \"-target-feature\" \"-false-deps-range\" \"-target-feature\" \"-fast-11bytenop\" \"-target-feature\" \"-fast-15bytenop\" \"-target-feature\" \"-fast-7bytenop\" \"-target-feature\" \"-fast-bextr\" \"-target-feature\" \"-fast-dpwssd\" \"-target-feature\" \"-fast-gather\" \"-target-feature\" \"-fast-hops\" \"-target-feature\" \"-fast-imm16\" \"-target-feature\" \"-fast-lzcnt\" \"-target-feature\" \"-fast-movbe\" \"-target-feature\" \"-fast-scalar-fsqrt\" \"-target-feature\" \"-fast-scalar-shift-masks\" \"-target-feature\" \"-fast-shld-rotate\" \"-target-feature\" \"-fast-variable-crosslane-shuffle\" \"-target-feature\" \"-fast-variable-perlane-shuffle\" \"-target-feature\" \"-fast-vector-fsqrt\" \"-target-feature\" \"-fast-vector-shift-masks\" \"-target-feature\" \"-faster-shift-than-shuffle\" \"-target-feature\" \"-fma\" \"-target-feature\" \"-fma4\" \"-target-feature\" \"-fsgsbase\" \"-target-feature\" \"-fsrm\" \"-target-feature\" \"+fxsr\" \"-target-feature\" \"-gfni\" \"-target-feature\" \"-harden-sls-ijmp\" \"-target-feature\" \"-harden-sls-ret\" \"-target-feature\" \"-hreset\" \"-target-feature\" \"-idivl-to-divb\" \"-target-feature\" \"+idivq-to-divl\" \"-target-feature\" \"-inline-asm-use-gpr32\" \"-target-feature\" \"-invpcid\" \"-target-feature\" \"-kl\" \"-target-feature\" \"-lea-sp\" \"-target-feature\" \"-lea-uses-ag\" \"-target-feature\" \"-lvi-cfi\" \"-target-feature\" \"-lvi-load-hardening\" \"-target-feature\" \"-lwp\" \"-target-feature\" \"-lzcnt\" \"-target-feature\" \"+macrofusion\" \"-target-feature\" \"+mmx\" \"-target-feature\" \"-movbe\" \"-target-feature\" \"-movdir64b\" \"-target-feature\" \"-movdiri\" \"-target-feature\" \"-movrs\" \"-target-feature\" \"-mwaitx\" \"-target-feature\" \"-ndd\" \"-target-feature\" \"-nf\" \"-target-feature\" \"-no-bypass-delay\" \"-target-feature\" \"-no-bypass-delay-blend\" \"-target-feature\" \"-no-bypass-delay-mov\" \"-target-feature\" \"-no-bypass-delay-shuffle\" \"-target-feature\" \"+nopl\" \"-target-feature\" \"-pad-short-functions\" \"-target-feature\" \"-pclmul\" \"-target-feature\" \"-pconfig\" \"-target-feature\" \"-pku\" \"-target-feature\" \"-popcnt\" \"-target-feature\" \"-ppx\" \"-target-feature\" \"-prefer-128-bit\" \"-target-feature\" \"-prefer-256-bit\" \"-target-feature\" \"-prefer-legacy-setcc\" \"-target-feature\" \"-prefer-mask-registers\" \"-target-feature\" \"-prefer-movmsk-over-vtest\" \"-target-feature\" \"-prefer-no-gather\" \"-target-feature\" \"-prefer-no-scatter\" \"-target-feature\" \"-prefetchi\" \"-target-feature\" \"-prfchw\" \"-target-feature\" \"-ptwrite\" \"-target-feature\" \"-push2pop2\" \"-target-feature\" \"-raoint\" \"-target-feature\" \"-rdpid\" \"-target-feature\" \"-rdpru\" \"-target-feature\" \"-rdrnd\" \"-target-feature\" \"-rdseed\" \"-target-feature\" \"-retpoline\" \"-target-feature\" \"-retpoline-external-thunk\" \"-target-feature\" \"-retpoline-indirect-branches\" \"-target-feature\" \"-retpoline-indirect-calls\" \"-target-feature\" \"-rtm\" \"-target-feature\" \"-sahf\" \"-target-feature\" \"-sbb-dep-breaking\" \"-target-feature\" \"-serialize\" \"-target-feature\" \"-seses\" \"-target-feature\" \"-sgx\" \"-target-feature\" \"-sha\" \"-target-feature\" \"-sha512\" \"-target-feature\" \"-shstk\" \"-target-feature\" \"+slow-3ops-lea\" \"-target-feature\" \"+slow-incdec\" \"-target-feature\" \"-slow-lea\" \"-target-feature\" \"-slow-pmaddwd\" \"-target-feature\" \"-slow-pmulld\" \"-target-feature\" \"-slow-pmullq\" \"-target-feature\" \"-slow-shld\" \"-target-feature\" \"-slow-two-mem-ops\" \"-target-feature\" \"-slow-unaligned-mem-16\" \"-target-feature\" \"-slow-unaligned-mem-32\" \"-target-feature\" \"-sm3\" \"-target-feature\" \"-sm4\" \"-target-feature\" \"+sse\" \"-target-feature\" \"+sse2\" \"-target-feature\" \"-sse3\" \"-target-feature\" \"-sse4.1\" \"-target-feature\" \"-sse4.2\" \"-target-feature\" \"-sse4a\" \"-target-feature\" \"-sse-unaligned-mem\" \"-target-feature\" \"-ssse3\" \"-target-feature\" \"-tagged-globals\" \"-target-feature\" \"-tbm\" \"-target-feature\" \"-tsxldtrk\" \"-target-feature\" \"-tuning-fast-imm-vector-shift\" \"-target-feature\" \"-uintr\" \"-target-feature\" \"-use-glm-div-sqrt-costs\" \"-target-feature\" \"-use-slm-arith-costs\" \"-target-feature\" \"-usermsr\" \"-target-feature\" \"-vaes\" \"-target-feature\" \"-vpclmulqdq\" \"-target-feature\" \"+vzeroupper\" \"-target-feature\" \"-waitpkg\" \"-target-feature\" \"-wbnoinvd\" \"-target-feature\" \"-widekl\" \"-target-feature\" \"+x87\" \"-target-feature\" \"-xop\" \"-target-feature\" \"-xsave\" \"-target-feature\" \"-xsavec\" \"-target-feature\" \"-xsaveopt\" \"-target-feature\" \"-xsaves\" \"-target-feature\" \"-zu\" \"-faddrsig\" \"-x\" \"c\"" # StringData
	# BuildInfo (0x1053)
	.short	0x1a                            # Record length
	.short	0x1603                          # Record kind: LF_BUILDINFO
	.short	0x5                             # NumArgs
	.long	0x104f                          # Argument: /work/main
	.long	0x1051                          # Argument: /work/main/.venv/lib/python3.11/site-packages/ziglang/zig
	.long	0x100a                          # Argument: /tmp/mininet-tests-q60qgl8t/zig/tmp/0982b4af8f8d592bbc7636d3aabeb3c4-stdin.c
	.long	0x1050                          # Argument
	.long	0x1052                          # Argument: "-cc1" "-triple" "x86_64-unknown-windows-gnu" "-O2" "-S" "-disable-free" "-clear-ast-before-backend" "-disable-llvm-verifier" "-discard-value-names" "-mrelocation-model" "pic" "-pic-level" "2" "-mframe-pointer=all" "-fmath-errno" "-ffp-contract=on" "-fno-rounding-math" "-mconstructor-aliases" "-funwind-tables=2" "-fno-sized-deallocation" "-fno-use-init-array" "-target-cpu" "x86-64" "-tune-cpu" "generic" "-gno-column-info" "-gcodeview" "-debug-info-kind=constructor" "-debugger-tuning=gdb" "-fdebug-compilation-dir=/work/main" "-fcoverage-compilation-dir=/work/main" "-nostdsysteminc" "-nobuiltininc" "-resource-dir" "/work/main/.venv/lib/python3.11/site-packages/lib/clang/22" "-dependency-file" "/tmp/mininet-tests-q60qgl8t/zig/tmp/2207202ec710d544--.s.d" "-MT" "/tmp/mininet-tests-q60qgl8t/zig/tmp/2207202ec710d544--.s" "-sys-header-deps" "-MV" "-isystem" ".venv/lib/python3.11/site-packages/ziglang/lib/include" "-isystem" ".venv/lib/python3.11/site-packages/ziglang/lib/libc/include/x86_64-windows-gnu" "-isystem" ".venv/lib/python3.11/site-packages/ziglang/lib/libc/include/generic-mingw" "-isystem" ".venv/lib/python3.11/site-packages/ziglang/lib/libc/include/x86_64-windows-any" "-isystem" ".venv/lib/python3.11/site-packages/ziglang/lib/libc/include/any-windows-any" "-D" "NDEBUG" "-D" "__MSVCRT_VERSION__=0xE00" "-D" "_WIN32_WINNT=0x0a00" "-D" "__CRT__NO_INLINE" "-Wno-pragma-pack" "-Werror=date-time" "-ferror-limit" "19" "-fno-use-cxa-atexit" "-fgnuc-version=4.2.1" "-fskip-odr-check-in-gmf" "-exception-model=seh" "-fno-spell-checking" "-vectorize-loops" "-vectorize-slp" "-target-cpu" "x86-64" "-target-feature" "-16bit-mode" "-target-feature" "-32bit-mode" "-target-feature" "+64bit" "-target-feature" "-adx" "-target-feature" "-aes" "-target-feature" "-allow-light-256-bit" "-target-feature" "-amx-avx512" "-target-feature" "-amx-bf16" "-target-feature" "-amx-complex" "-target-feature" "-amx-fp16" "-target-feature" "-amx-fp8" "-target-feature" "-amx-int8" "-target-feature" "-amx-movrs" "-target-feature" "-amx-tf32" "-target-feature" "-amx-tile" "-target-feature" "-avx" "-target-feature" "-avx10.1" "-target-feature" "-avx10.2" "-target-feature" "-avx2" "-target-feature" "-avx512bf16" "-target-feature" "-avx512bitalg" "-target-feature" "-avx512bw" "-target-feature" "-avx512cd" "-target-feature" "-avx512dq" "-target-feature" "-avx512f" "-target-feature" "-avx512fp16" "-target-feature" "-avx512ifma" "-target-feature" "-avx512vbmi" "-target-feature" "-avx512vbmi2" "-target-feature" "-avx512vl" "-target-feature" "-avx512vnni" "-target-feature" "-avx512vp2intersect" "-target-feature" "-avx512vpopcntdq" "-target-feature" "-avxifma" "-target-feature" "-avxneconvert" "-target-feature" "-avxvnni" "-target-feature" "-avxvnniint16" "-target-feature" "-avxvnniint8" "-target-feature" "-bmi" "-target-feature" "-bmi2" "-target-feature" "-branch-hint" "-target-feature" "-branchfusion" "-target-feature" "-ccmp" "-target-feature" "-cf" "-target-feature" "-cldemote" "-target-feature" "-clflushopt" "-target-feature" "-clwb" "-target-feature" "-clzero" "-target-feature" "+cmov" "-target-feature" "-cmpccxadd" "-target-feature" "-crc32" "-target-feature" "-cx16" "-target-feature" "+cx8" "-target-feature" "-egpr" "-target-feature" "-enqcmd" "-target-feature" "-ermsb" "-target-feature" "-f16c" "-target-feature" "-false-deps-getmant" "-target-feature" "-false-deps-lzcnt-tzcnt" "-target-feature" "-false-deps-mulc" "-target-feature" "-false-deps-mullq" "-target-feature" "-false-deps-perm" "-target-feature" "-false-deps-popcnt" "-target-feature" "-false-deps-range" "-target-feature" "-fast-11bytenop" "-target-feature" "-fast-15bytenop" "-target-feature" "-fast-7bytenop" "-target-feature" "-fast-bextr" "-target-feature" "-fast-dpwssd" "-target-feature" "-fast-gather" "-target-feature" "-fast-hops" "-target-feature" "-fast-imm16" "-target-feature" "-fast-lzcnt" "-target-feature" "-fast-movbe" "-target-feature" "-fast-scalar-fsqrt" "-target-feature" "-fast-scalar-shift-masks" "-target-feature" "-fast-shld-rotate" "-target-feature" "-fast-variable-crosslane-shuffle" "-target-feature" "-fast-variable-perlane-shuffle" "-target-feature" "-fast-vector-fsqrt" "-target-feature" "-fast-vector-shift-masks" "-target-feature" "-faster-shift-than-shuffle" "-target-feature" "-fma" "-target-feature" "-fma4" "-target-feature" "-fsgsbase" "-target-feature" "-fsrm" "-target-feature" "+fxsr" "-target-feature" "-gfni" "-target-feature" "-harden-sls-ijmp" "-target-feature" "-harden-sls-ret" "-target-feature" "-hreset" "-target-feature" "-idivl-to-divb" "-target-feature" "+idivq-to-divl" "-target-feature" "-inline-asm-use-gpr32" "-target-feature" "-invpcid" "-target-feature" "-kl" "-target-feature" "-lea-sp" "-target-feature" "-lea-uses-ag" "-target-feature" "-lvi-cfi" "-target-feature" "-lvi-load-hardening" "-target-feature" "-lwp" "-target-feature" "-lzcnt" "-target-feature" "+macrofusion" "-target-feature" "+mmx" "-target-feature" "-movbe" "-target-feature" "-movdir64b" "-target-feature" "-movdiri" "-target-feature" "-movrs" "-target-feature" "-mwaitx" "-target-feature" "-ndd" "-target-feature" "-nf" "-target-feature" "-no-bypass-delay" "-target-feature" "-no-bypass-delay-blend" "-target-feature" "-no-bypass-delay-mov" "-target-feature" "-no-bypass-delay-shuffle" "-target-feature" "+nopl" "-target-feature" "-pad-short-functions" "-target-feature" "-pclmul" "-target-feature" "-pconfig" "-target-feature" "-pku" "-target-feature" "-popcnt" "-target-feature" "-ppx" "-target-feature" "-prefer-128-bit" "-target-feature" "-prefer-256-bit" "-target-feature" "-prefer-legacy-setcc" "-target-feature" "-prefer-mask-registers" "-target-feature" "-prefer-movmsk-over-vtest" "-target-feature" "-prefer-no-gather" "-target-feature" "-prefer-no-scatter" "-target-feature" "-prefetchi" "-target-feature" "-prfchw" "-target-feature" "-ptwrite" "-target-feature" "-push2pop2" "-target-feature" "-raoint" "-target-feature" "-rdpid" "-target-feature" "-rdpru" "-target-feature" "-rdrnd" "-target-feature" "-rdseed" "-target-feature" "-retpoline" "-target-feature" "-retpoline-external-thunk" "-target-feature" "-retpoline-indirect-branches" "-target-feature" "-retpoline-indirect-calls" "-target-feature" "-rtm" "-target-feature" "-sahf" "-target-feature" "-sbb-dep-breaking" "-target-feature" "-serialize" "-target-feature" "-seses" "-target-feature" "-sgx" "-target-feature" "-sha" "-target-feature" "-sha512" "-target-feature" "-shstk" "-target-feature" "+slow-3ops-lea" "-target-feature" "+slow-incdec" "-target-feature" "-slow-lea" "-target-feature" "-slow-pmaddwd" "-target-feature" "-slow-pmulld" "-target-feature" "-slow-pmullq" "-target-feature" "-slow-shld" "-target-feature" "-slow-two-mem-ops" "-target-feature" "-slow-unaligned-mem-16" "-target-feature" "-slow-unaligned-mem-32" "-target-feature" "-sm3" "-target-feature" "-sm4" "-target-feature" "+sse" "-target-feature" "+sse2" "-target-feature" "-sse3" "-target-feature" "-sse4.1" "-target-feature" "-sse4.2" "-target-feature" "-sse4a" "-target-feature" "-sse-unaligned-mem" "-target-feature" "-ssse3" "-target-feature" "-tagged-globals" "-target-feature" "-tbm" "-target-feature" "-tsxldtrk" "-target-feature" "-tuning-fast-imm-vector-shift" "-target-feature" "-uintr" "-target-feature" "-use-glm-div-sqrt-costs" "-target-feature" "-use-slm-arith-costs" "-target-feature" "-usermsr" "-target-feature" "-vaes" "-target-feature" "-vpclmulqdq" "-target-feature" "+vzeroupper" "-target-feature" "-waitpkg" "-target-feature" "-wbnoinvd" "-target-feature" "-widekl" "-target-feature" "+x87" "-target-feature" "-xop" "-target-feature" "-xsave" "-target-feature" "-xsavec" "-target-feature" "-xsaveopt" "-target-feature" "-xsaves" "-target-feature" "-zu" "-faddrsig" "-x" "c"
	.byte	242
	.byte	241
	.addrsig
